import { HAND_PURPOSES, inLocale } from '@dawat/domain';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useWords } from '../handheld/language.tsx';
import { deskEventsQuery, type List } from './queries.ts';
import { WORDS } from './words.ts';

/** Where there is still work, so that finishing one ceremony is not taken for finishing. */
export function OtherLists({
  list,
  onChoose,
}: {
  list: List;
  onChoose(list: List): void;
}): ReactNode {
  const { words, locale, digits } = useWords(WORDS);
  const { data: events = [], isFetchedAfterMount } = useQuery(deskEventsQuery(list.share));
  if (!isFetchedAfterMount) return null;
  return events.flatMap(({ id, title_en, title_bn, left }) =>
    HAND_PURPOSES.filter(
      (purpose) => left[purpose] > 0 && (id !== list.eventId || purpose !== list.purpose),
    ).map((purpose) => (
      <button
        key={`${id} ${purpose}`}
        type="button"
        onClick={() => onChoose({ ...list, eventId: id, purpose })}
      >
        {inLocale(locale, title_en, title_bn)} · {words.purposes[purpose]} ·{' '}
        {words.left(digits(left[purpose]))}
      </button>
    )),
  );
}
