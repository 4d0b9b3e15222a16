import type { Messages } from '@dawat/domain';
import { Alert, Button, Divider, Group, Stack, Text } from '@mantine/core';
import { IconMoon, IconSend } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useState } from 'react';
import { v4 as newUuid } from 'uuid';
import { hasCode } from '../../../api/client.ts';
import { refresh } from '../../../api/query-client.ts';
import { useWedding } from '../../../api/wedding.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf } from '../../../ui/format.ts';
import type { Addressees } from './addressees.ts';
import type { Composition } from './queries.ts';
import { countReached } from './RecipientSummary.tsx';
import { record } from './requests.ts';
import { TEMPLATE_NOUNS } from './templates.ts';
import type { Question } from './use-question.ts';

interface Props {
  addressees: Addressees;
  messages: Messages;
  composition: Composition;
  isReading: boolean;
  question: Question | undefined;
  obstacle: string | undefined;
  onRecorded: (batchId: string) => void;
}

type AtNight = { override_quiet_hours?: true; wait_for_morning?: true };

export function SendBar(props: Props): ReactNode {
  const { addressees, messages, composition, isReading, question, obstacle, onRecorded } = props;
  const { kind, calendar_sequence, earlier_batches, rehearsal } = composition;
  // One id while the composer is open, so that a second click or a retry sends nothing twice.
  // Not `crypto.randomUUID`, which is missing over plain http.
  const [batch_id] = useState(() => newUuid());
  const {
    mutate: send,
    error,
    isPending,
    reset,
  } = useMutation({
    mutationFn: (hours: AtNight) =>
      record(addressees, {
        batch_id,
        messages,
        kind,
        calendar_sequence,
        earlier_batches,
        rehearsal,
        ...hours,
      }),
    onSuccess: () => onRecorded(batch_id),
    // A fresh composition turns these refusals into a question.
    onError: (refusal) =>
      ['sent_meanwhile', 'details_changed', 'switched_meanwhile'].some((code) =>
        hasCode(refusal, code),
      ) && refresh(['composition', 'session']),
  });
  // It was recorded, though the answer never arrived.
  const isRecorded = earlier_batches.includes(batch_id);
  useEffect(() => {
    if (isRecorded && !isPending) onRecorded(batch_id);
  }, [isRecorded, isPending]);
  const { quiet_hours_end } = useWedding();
  const mayWait = hasCode(error, 'quiet_hours');
  const isBlocked = isReading || Boolean(obstacle ?? question);
  const consequence = rehearsal
    ? 'A rehearsal: the mails go to the outbox, and not to guests.'
    : 'Once sent, mail cannot be taken back.';

  return (
    <Stack
      gap="xs"
      pb="sm"
      pos="sticky"
      bottom={0}
      bg="var(--mantine-color-body)"
      style={{ zIndex: 2 }}
    >
      <Divider />
      {question && !isRecorded ? (
        <Alert color="orange" py="xs">
          {question.text}
          <Group mt="xs" gap="xs">
            {Object.entries(question.answers).map(
              ([label, answer]) =>
                answer && (
                  <Button
                    key={label}
                    size="xs"
                    variant="default"
                    onClick={() => {
                      reset();
                      answer();
                    }}
                  >
                    {label}
                  </Button>
                ),
            )}
          </Group>
        </Alert>
      ) : mayWait || hasCode(error, 'too_late_by_morning') ? (
        <Alert color="orange" icon={<IconMoon aria-hidden />}>
          {error.message} {mayWait && 'Guests may be asleep.'}
          <Group mt="xs" gap="xs">
            {mayWait && (
              <Button
                size="xs"
                disabled={isBlocked}
                onClick={() => send({ wait_for_morning: true })}
              >
                Send at {quiet_hours_end}
              </Button>
            )}
            <Button
              size="xs"
              variant={mayWait ? 'default' : 'filled'}
              disabled={isBlocked}
              onClick={() => send({ override_quiet_hours: true })}
            >
              Send now anyway
            </Button>
          </Group>
        </Alert>
      ) : (
        <ErrorAlert error={error}>
          {hasCode(error, 'batch_id_reused') && (
            <Button
              mt="xs"
              size="xs"
              display="block"
              variant="default"
              onClick={() => onRecorded(batch_id)}
            >
              See that batch
            </Button>
          )}
        </ErrorAlert>
      )}
      <Group justify="space-between" gap="xs">
        <Text size="sm" c={obstacle ? 'var(--mantine-color-error)' : 'dimmed'} role="status">
          {obstacle ?? consequence}
        </Text>
        <Button
          leftSection={<IconSend size={16} aria-hidden />}
          loading={isPending}
          disabled={isBlocked}
          onClick={() => send({})}
        >
          Send {countOf(countReached(composition), TEMPLATE_NOUNS[kind])}
        </Button>
      </Group>
    </Stack>
  );
}
