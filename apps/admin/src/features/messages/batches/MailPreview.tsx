import { checkMessage, type InvitationType, type Messages } from '@dawat/domain';
import { Button, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useMutation, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { ResponseOf } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { explainReason } from '../../../ui/JobStatus.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { TYPE_LABELS } from '../../../ui/labels.ts';
import { MailView } from '../../../ui/MailView.tsx';
import { type Composition, previewQuery, testMailQuery } from './queries.ts';
import { type About, sendTest, type Trial } from './requests.ts';

const TYPING_PAUSE_MS = 300;

interface Props {
  about: About;
  composition: Composition;
  isReading: boolean;
  /** Those of one language that somebody will get. */
  panes: Composition['panes'];
  messages: Messages;
}

export function MailPreview({ about, panes, messages, ...state }: Props): ReactNode {
  const { kind, eventId, eventIds } = about;
  const [type, setType] = useState<InvitationType>();
  const pane = panes.find((each) => each.type === type) ?? panes[0];
  const message = pane && messages[pane.locale]?.[pane.type];
  if (!pane || !message) return null;
  return (
    <Stack gap="xs">
      <Group gap="sm">
        <Text fw={600}>Preview</Text>
        {panes.length > 1 && (
          <SegmentedControl
            aria-label="Invitation to preview"
            size="xs"
            value={pane.type}
            onChange={setType}
            data={panes.map((each) => ({ value: each.type, label: TYPE_LABELS[each.type] }))}
          />
        )}
      </Group>
      {checkMessage(message, 'message').errors.length > 0 ? (
        <Text size="sm" c="dimmed">
          Correct the wording to see the mail.
        </Text>
      ) : (
        <FinishedMail
          key={pane.type}
          {...state}
          trial={{
            kind,
            eventId,
            eventIds,
            message,
            guestId: pane.example_guest_id,
            householdId: pane.example_household_id,
          }}
        />
      )}
    </Stack>
  );
}

interface FinishedMailProps extends Pick<Props, 'composition' | 'isReading'> {
  trial: Trial;
}

function FinishedMail({ trial, composition, isReading }: FinishedMailProps): ReactNode {
  const [subject] = useDebouncedValue(trial.message.subject, TYPING_PAUSE_MS);
  const [body] = useDebouncedValue(trial.message.body, TYPING_PAUSE_MS);
  const settled = { ...trial, message: { subject, body } };
  const query = useQuery({
    ...previewQuery(settled, composition.calendar_sequence),
    enabled: !isReading,
  });
  return (
    <>
      <Loaded query={query}>{(mail) => <MailView to={mail.to_name} mail={mail} />}</Loaded>
      <TestMail trial={trial} />
    </>
  );
}

/** The usual sentences speak of a guest. */
const OWN_ADDRESS: Record<string, string> = {
  hard_bounce: 'The mail service says that this address does not exist.',
  mailbox_full: 'Your mailbox is full.',
  recipient_refused: 'The mail service would not send to it. Sign in at the provider to see why.',
  message_refused: 'The mail service refused it. Sign in at the provider to see why.',
};

function TestMail({ trial }: { trial: Trial }): ReactNode {
  const test = useMutation({ mutationFn: () => sendTest(trial) });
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

/** Or a phone hides it under the Send bar. */
const bringIntoView = (node: HTMLElement | null): void => node?.scrollIntoView({ block: 'center' });

function Outcome({ message_id, to }: ResponseOf<'sendTestMail'>): ReactNode {
  const { data: mail } = useQuery(testMailQuery(message_id));
  if (mail?.status === 'sent' || mail?.status === 'delivered')
    return `A test is on its way to ${to}.`;
  if (!mail?.reason) return 'Sending the test…';
  return (
    <Text span inherit c="var(--mantine-color-error)" ref={bringIntoView}>
      The test {mail.finished_at ? 'did not go' : 'has not gone yet'} to {to}.{' '}
      {OWN_ADDRESS[mail.reason] ?? explainReason(mail.reason)}
    </Text>
  );
}
