import type { Messages } from '@dawat/domain';
import { Alert, Button, Divider, Group, Stack, Text } from '@mantine/core';
import { IconMoon, IconSend } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { v4 as newUuid } from 'uuid';
import { api, hasCode, unwrap } from '../../../api/client.ts';
import { useWedding } from '../../../api/wedding.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf } from '../../../ui/format.ts';
import type { Addressees } from './addressees.ts';
import type { Composition } from './queries.ts';
import { TEMPLATE_NOUNS } from './templates.ts';

interface Props {
  addressees: Addressees;
  messages: Messages;
  composition: Composition;
  onStartAgain: () => void;
  obstacle: string | undefined;
  onRecorded: (batchId: string) => void;
}

type AtNight = { override_quiet_hours?: true; wait_for_morning?: true };

export function SendBar({
  addressees: { eventId, guestIds, single },
  messages,
  composition,
  obstacle,
  onStartAgain,
  onRecorded,
}: Props): ReactNode {
  // One id while the composer is open, so that a second click or a retry sends nothing twice.
  // Not `crypto.randomUUID`, which is missing over plain http.
  const [batch_id] = useState(() => newUuid());
  const {
    mutate: send,
    error,
    isPending,
  } = useMutation({
    mutationFn: async (hours: AtNight) => {
      const { kind, calendar_sequence } = composition;
      const options = { kind, calendar_sequence, ...hours };
      const message = single && messages[single.locale]?.[single.type];
      if (message) {
        await unwrap(
          api.POST('/api/admin/guests/{guest_id}/send', {
            params: { path: { guest_id: single.id } },
            body: { ...options, nonce: batch_id, message },
          }),
        );
      } else {
        await unwrap(
          api.POST('/api/admin/events/{event_id}/send-batches', {
            params: { path: { event_id: eventId } },
            body: { ...options, batch_id, guest_ids: guestIds, messages },
          }),
        );
      }
    },
    onSuccess: () => onRecorded(batch_id),
  });
  const { quiet_hours_end } = useWedding();
  const mayWait = hasCode(error, 'quiet_hours');
  const isBlocked = obstacle !== undefined;
  const consequence = composition.rehearsal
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
      {mayWait || hasCode(error, 'too_late_by_morning') ? (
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
          {hasCode(error, 'details_changed') && (
            <Button mt="xs" size="xs" display="block" variant="default" onClick={onStartAgain}>
              Replace my text with the new details
            </Button>
          )}
        </ErrorAlert>
      )}
      <Group justify="space-between" gap="xs">
        <Text size="sm" c={isBlocked ? 'var(--mantine-color-error)' : 'dimmed'} role="status">
          {obstacle ?? consequence}
        </Text>
        <Button
          leftSection={<IconSend size={16} aria-hidden />}
          loading={isPending}
          disabled={isBlocked}
          onClick={() => send({})}
        >
          Send {countOf(composition.deliverable, TEMPLATE_NOUNS[composition.kind])}
        </Button>
      </Group>
    </Stack>
  );
}
