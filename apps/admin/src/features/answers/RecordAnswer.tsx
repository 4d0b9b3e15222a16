import { Button, Paper } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ResponseOf } from '../../api/client.ts';
import { questionsQuery } from '../../api/questions.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { AnswerForm } from './AnswerForm.tsx';

/** For an answer that a guest gave by phone or in person. */
export function RecordAnswer({ guest }: { guest: ResponseOf<'getGuest'> }): ReactNode {
  const [isOpen, { toggle, close }] = useDisclosure();
  const questions = useQuery(questionsQuery(guest.event_id));
  return (
    <div>
      <Button variant="default" size="xs" aria-expanded={isOpen} onClick={toggle}>
        {guest.rsvp_status === 'pending' ? 'Record an answer' : 'Change the answer'}
      </Button>
      {isOpen && (
        <Paper withBorder p="sm" mt="xs">
          <Loaded query={questions}>
            {(asked) => <AnswerForm guest={guest} questions={asked} onDone={close} />}
          </Loaded>
        </Paper>
      )}
    </div>
  );
}
