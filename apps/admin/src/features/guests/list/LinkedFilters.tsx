import { Button, Group } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { eventsQuery, useEvent } from '../../../api/events.ts';
import { questionsQuery } from '../../../api/questions.ts';
import { useWedding } from '../../../api/wedding.ts';
import { keysOf } from '../../../ui/drafts.ts';
import { formatMoment } from '../../../ui/format.ts';
import { EXCLUSION_LABELS, TO_DO_LABELS } from '../../../ui/labels.ts';
import type { GuestList } from './use-guest-list.ts';

/** Filters that come with a link from Home or a dashboard and have no select: each shows, and can go. */
export function LinkedFilters({ list }: { list: GuestList }): ReactNode {
  const labels = useLabels(list);
  const inUse = keysOf(labels).filter((name) => labels[name]);
  if (inUse.length === 0) return null;
  return (
    <Group gap="xs">
      {inUse.map((name) => (
        <Button
          key={name}
          size="xs"
          variant="light"
          radius="xl"
          maw="100%"
          aria-label={`Remove filter: ${labels[name]}`}
          rightSection={<IconX size={14} aria-hidden />}
          onClick={() => list.url.set({ [name]: null })}
        >
          {labels[name]}
        </Button>
      ))}
    </Group>
  );
}

function eventsInWords(titles: string[]): string {
  return titles.length === 1 ? `${titles[0]}` : `any of ${titles.length} events`;
}

function useLabels({ url, filters = {}, eventId }: GuestList): GuestList['url']['values'] {
  const { has_answered, answered_from, answered_before } = url.values;
  const { choice_id, answered_question_id, unanswered_question_id, exclusion } = filters;
  const { to_do, event_ids } = filters;
  const events = useQuery(eventsQuery).data ?? [];
  const titles = events.filter(({ id }) => event_ids?.includes(id)).map((one) => one.title_en);
  const wedding = useWedding();
  const event = useEvent(eventId);
  const zone = event?.time_zone ?? wedding.time_zone;
  const enabled = Boolean(eventId && (choice_id || answered_question_id || unanswered_question_id));
  const questions = useQuery({ ...questionsQuery(eventId ?? ''), enabled }).data ?? [];
  const named = questions.flatMap((question) => [question, ...question.choices]);
  const wording = (id: string, unknown: string): string =>
    named.find((item) => item.id === id)?.label_en ?? unknown;
  return {
    to_do: to_do && TO_DO_LABELS[to_do],
    event_ids: event_ids && `At ${eventsInWords(titles)}`,
    has_answered: has_answered && (has_answered === 'true' ? 'Has answered' : 'Has not answered'),
    answered_from: answered_from && `Answered from ${formatMoment(answered_from, zone)}`,
    answered_before: answered_before && `Answered before ${formatMoment(answered_before, zone)}`,
    choice_id: choice_id && `Chose: ${wording(choice_id, 'one choice')}`,
    answered_question_id:
      answered_question_id && `Answered: ${wording(answered_question_id, 'one question')}`,
    unanswered_question_id:
      unanswered_question_id && `Left blank: ${wording(unanswered_question_id, 'one question')}`,
    exclusion: exclusion && EXCLUSION_LABELS[exclusion],
  };
}
