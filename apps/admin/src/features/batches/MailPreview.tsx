import { checkMessage, type InvitationType, type Message, type Messages } from '@dawat/domain';
import { Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../../ui/Loaded.tsx';
import { TYPE_LABELS } from '../../ui/labels.ts';
import { MailView } from '../../ui/MailView.tsx';
import { type Composition, previewQuery } from './queries.ts';
import { TestMail } from './TestMail.tsx';

const TYPING_PAUSE_MS = 300;

interface Props {
  eventId: string;
  kind: Composition['kind'];
  /** Those of one language that somebody will get. */
  panes: Composition['panes'];
  messages: Messages;
}

export function MailPreview({ eventId, kind, panes, messages }: Props): ReactNode {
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
          eventId={eventId}
          kind={kind}
          guest_id={pane.example_guest_id}
          message={message}
        />
      )}
    </Stack>
  );
}

interface FinishedMailProps {
  eventId: string;
  kind: Composition['kind'];
  guest_id: string;
  message: Message;
}

function FinishedMail({ eventId, kind, guest_id, message }: FinishedMailProps): ReactNode {
  const [settled] = useDebouncedValue(message, TYPING_PAUSE_MS);
  const query = useQuery(previewQuery(eventId, { guest_id, message: settled }));
  return (
    <>
      <Loaded query={query}>{(mail) => <MailView to={mail.to_name} mail={mail} />}</Loaded>
      <TestMail eventId={eventId} draft={{ guest_id, message, kind }} />
    </>
  );
}
