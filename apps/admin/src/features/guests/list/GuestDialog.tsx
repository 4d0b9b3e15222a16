import { Divider, Group, Modal, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { LinkField } from '../../../ui/LinkField.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { GuestForm } from './GuestForm.tsx';
import { AnswerStatus, DeliveryStatus } from './GuestStatus.tsx';
import { type Guest, guestQuery } from './queries.ts';

interface Props {
  guestId: string;
  /** What other features can do for this guest. */
  actions: (guest: Guest) => ReactNode;
  /** The way to change their answer, shown below it. */
  answering: (guest: Guest) => ReactNode;
  onDeleted: () => void;
  onClose: () => void;
}

export function GuestDialog({ guestId, actions, answering, onDeleted, onClose }: Props): ReactNode {
  const query = useQuery(guestQuery(guestId));
  const params = { path: { guest_id: guestId } };
  const deletion = useAction(async () => {
    await unwrap(api.DELETE('/api/admin/guests/{guest_id}', { params }));
    onDeleted();
    onClose();
  }, ['guests']);

  return (
    <Modal
      opened
      onClose={onClose}
      closeOnClickOutside={false}
      closeOnEscape={false}
      onKeyDown={(event) => {
        // A dialog opened from this one keeps its own Escape.
        if (event.key === 'Escape' && event.currentTarget.contains(event.target as Node)) onClose();
      }}
      size="lg"
      title={query.data?.name ?? 'Guest'}
    >
      <Loaded query={query}>
        {(guest) => (
          <Stack>
            <Group gap="xs">
              <DeliveryStatus guest={guest} />
              <AnswerStatus guest={guest} />
            </Group>
            <GuestAnswers guest={guest} />
            {answering(guest)}
            <LinkField label="Personal link" url={guest.invitation_url} />
            {actions(guest)}
            <Divider />
            <GuestForm
              eventId={guest.event_id}
              guest={guest}
              save={(_all, body) =>
                unwrap(api.PATCH('/api/admin/guests/{guest_id}', { params, body }))
              }
              onSaved={onClose}
            >
              <ConfirmButton
                question={`Delete ${guest.name}? Their link stops working, and their details and answer are erased.`}
                confirm="Delete for good"
                action={deletion}
              >
                Delete
              </ConfirmButton>
            </GuestForm>
          </Stack>
        )}
      </Loaded>
    </Modal>
  );
}

/** What the guest told the hosts, besides whether they come. */
function GuestAnswers({ guest: { answers, message } }: { guest: Guest }): ReactNode {
  const rows = message
    ? [...answers, { question_id: 'message', question: 'Their message', answer: message }]
    : answers;
  if (rows.length === 0) return null;
  return (
    <Stack component="dl" gap="xs" m={0}>
      {rows.map(({ question_id, question, answer }) => (
        <div key={question_id}>
          <Text component="dt" size="xs" c="dimmed">
            {question}
          </Text>
          <Text component="dd" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
            {answer}
          </Text>
        </div>
      ))}
    </Stack>
  );
}
