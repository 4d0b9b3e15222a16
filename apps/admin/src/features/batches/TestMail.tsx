import { Button, Group, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, type BodyOf, type ResponseOf, unwrap } from '../../api/client.ts';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { explainReason } from '../../ui/JobStatus.tsx';
import { testMailQuery } from './queries.ts';

/** The usual sentences speak of a guest. */
const OWN_ADDRESS: Record<string, string> = {
  hard_bounce: 'The mail service says that this address does not exist.',
  mailbox_full: 'Your mailbox is full.',
  recipient_refused: 'The mail service would not send to it. Sign in at the provider to see why.',
  message_refused: 'The mail service refused it. Sign in at the provider to see why.',
};

interface Props {
  eventId: string;
  draft: BodyOf<'sendTestMail'>;
}

export function TestMail({ eventId, draft }: Props): ReactNode {
  const test = useMutation({
    mutationFn: () =>
      unwrap(
        api.POST('/api/admin/events/{event_id}/test-mails', {
          params: { path: { event_id: eventId } },
          body: draft,
        }),
      ),
  });
  return (
    <>
      <Group gap="sm">
        <Button variant="default" loading={test.isPending} onClick={() => test.mutate()}>
          Send me a test
        </Button>
        <Text size="sm" c="dimmed" role="status" flex="1 1 14rem">
          {test.data &&
            (test.data.rehearsal ? 'The test goes to the outbox.' : <Outcome {...test.data} />)}
        </Text>
      </Group>
      <ErrorAlert error={test.error} />
    </>
  );
}

function Outcome({ message_id, to }: ResponseOf<'sendTestMail'>): ReactNode {
  const { data: mail } = useQuery(testMailQuery(message_id));
  if (mail?.status === 'sent' || mail?.status === 'delivered')
    return `A test is on its way to ${to}.`;
  if (!mail?.reason) return 'Sending the test…';
  return (
    <Text span inherit c="var(--mantine-color-error)">
      The test {mail.finished_at ? 'did not go' : 'has not gone yet'} to {to}.{' '}
      {OWN_ADDRESS[mail.reason] ?? explainReason(mail.reason)}
    </Text>
  );
}
