import { Button, Paper } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import type { Event } from '../../api/events.ts';
import type { Guest, WholeHousehold } from '../../api/households.ts';
import { questionsQuery } from '../../api/questions.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { AnswerForm } from './AnswerForm.tsx';

interface Props {
  household: WholeHousehold;
  events: Event[];
}

/** For an answer that a household gave by phone or in person, to any of its events. */
export function RecordAnswer({ household, events }: Props): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  const button = useRef<HTMLButtonElement>(null);
  const wasOpen = useRef(false);
  useEffect(() => {
    if (wasOpen.current) button.current?.focus();
    wasOpen.current = isOpen;
  }, [isOpen]);

  if (isOpen) return <Asking household={household} events={events} onDone={close} />;
  const hasAnswered = household.guests.every(({ rsvp_status }) => rsvp_status !== 'pending');
  return (
    <Button ref={button} variant="light" mr="auto" onClick={open}>
      {hasAnswered ? 'Change the answer' : 'Record an answer'}
    </Button>
  );
}

function Asking({ household, events, onDone }: Props & { onDone: () => void }): ReactNode {
  const queryClient = useQueryClient();
  const withQuestions = async (guest: Guest) => ({
    guest,
    members: household.members,
    title: events.find(({ id }) => id === guest.event_id)?.title_en ?? '',
    questions: await queryClient.fetchQuery(questionsQuery(guest.event_id)),
  });
  // Read once: the form merges whatever changes after it has opened.
  const query = useQuery({
    queryKey: ['answering', household.id],
    queryFn: () => Promise.all(household.guests.map(withQuestions)),
    gcTime: 0,
    staleTime: Number.POSITIVE_INFINITY,
  });
  return (
    <Paper withBorder radius="md" p="sm" shadow="sm">
      <Loaded query={query}>
        {(asked) => <AnswerForm householdId={household.id} asked={asked} onDone={onDone} />}
      </Loaded>
    </Paper>
  );
}
