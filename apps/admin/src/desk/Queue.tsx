import { HAND_PURPOSES, inLocale } from '@dawat/domain';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Loaded, Problem } from '../handheld/Loaded.tsx';
import { useWords } from '../handheld/language.tsx';
import { GuestCard } from './GuestCard.tsx';
import { deskEventsQuery, type List } from './queries.ts';
import { useTurn } from './use-turn.ts';
import { WORDS } from './words.ts';

interface Props {
  list: List;
  onChoose(list: List): void;
}

export function Queue({ list, onChoose }: Props): ReactNode {
  const { words, digits } = useWords(WORDS);
  const { query, hasPending, undo } = useTurn(list);
  // Keeps a list that was picked for them from changing once it is finished.
  useEffect(() => onChoose(list), []);
  return (
    <Loaded query={query}>
      {(turn) => {
        const { guests, left, obstacle, rehearsal, last_handover: last } = turn;
        const [guest] = guests;
        const isSettled = !hasPending && !undo.isPending;
        if (obstacle) return <p className="notice">{words.obstacles[obstacle]}</p>;
        return (
          <>
            {rehearsal && <p className="notice">{words.rehearsals[rehearsal]}</p>}
            <div className="progress">
              <p role="status">{words.left(digits(left))}</p>
              {last && isSettled && (
                <button type="button" className="quiet" onClick={() => undo.mutate(last)}>
                  <span>{words.undo(last.name)}</span>
                </button>
              )}
              {!isSettled && <p className="dimmed">{words.saving}</p>}
            </div>
            <Problem error={(undo.variables?.id === last?.id && undo.error) || query.error} />
            {guest && <GuestCard key={guest.id} list={list} turn={turn} guest={guest} />}
            {!guest && isSettled && query.isSuccess && !query.isFetching && (
              <>
                <p className="notice good">{left > 0 ? words.restAreHeld : words.finished}</p>
                <OtherLists list={list} onChoose={onChoose} />
              </>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

/** Where there is still work, so that finishing one event is not taken for finishing. */
function OtherLists({ list, onChoose }: { list: List; onChoose(list: List): void }): ReactNode {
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
