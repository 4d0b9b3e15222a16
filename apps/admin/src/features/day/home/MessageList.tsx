import { Anchor, Badge, Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { eventsQuery } from '../../../api/events.ts';
import { useWedding } from '../../../api/wedding.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { formatDay } from '../../../ui/format.ts';
import { listPath } from '../../../ui/list-path.ts';
import classes from './Home.module.css';
import type { GuestMessage } from './queries.ts';
import { keyOf, useMarking } from './use-marking.ts';

/** Each message in full, since none may be marked as read unseen. */
export function MessageList({ messages }: { messages: GuestMessage[] }): ReactNode {
  return (
    <>
      <ul className={classes.rows}>
        {messages.map((message) => (
          <Message key={keyOf(message)} message={message} />
        ))}
      </ul>
      <MarkAll messages={messages} />
    </>
  );
}

function Message({ message }: { message: GuestMessage }): ReactNode {
  const { household_id, name, question, text, event_ids, written_at, is_read } = message;
  const { time_zone } = useWedding();
  const events = useQuery(eventsQuery).data ?? [];
  const marking = useMarking();
  const about = [
    written_at && formatDay(written_at, time_zone),
    events
      .filter(({ id }) => event_ids.includes(id))
      .map(({ title_en }) => title_en)
      .join(', '),
  ];
  const action = is_read ? 'Mark unread' : 'Mark read';
  return (
    <li>
      <Group justify="space-between" gap="xs" wrap="nowrap" align="baseline">
        <Anchor
          component={Link}
          to={listPath({ household: household_id })}
          fw={is_read ? 400 : 600}
        >
          {name}
        </Anchor>
        {!is_read && <Badge flex="none">Unread</Badge>}
      </Group>
      {question && (
        <Text size="sm" c="dimmed">
          {question}
        </Text>
      )}
      <Text className={classes.words}>{text}</Text>
      <Group justify="space-between" gap="xs" wrap="nowrap">
        <Text size="xs" c="dimmed">
          {about.filter(Boolean).join(' · ')}
        </Text>
        <Button
          variant="subtle"
          size="xs"
          flex="none"
          mr={-12}
          aria-label={`${action}: ${name}`}
          onClick={() => marking.mutate({ messages: [message], is_read: !is_read })}
        >
          {action}
        </Button>
      </Group>
      <ErrorAlert error={marking.error} />
    </li>
  );
}

/** One button that turns into its own undo, so that the focus stays on it. */
function MarkAll({ messages }: { messages: GuestMessage[] }): ReactNode {
  const marking = useMarking();
  const [marked, setMarked] = useState<string[]>([]);
  const unread = messages.filter(({ is_read }) => !is_read);
  const undoable = messages.filter((message) => marked.includes(keyOf(message)));
  const isUndo = unread.length === 0 && undoable.length > 0;
  if (!isUndo && unread.length < 2) return null;
  function press(): void {
    if (!isUndo) setMarked(unread.map(keyOf));
    marking.mutate({ messages: isUndo ? undoable : unread, is_read: !isUndo });
  }
  return (
    <>
      <Button variant="default" size="xs" style={{ alignSelf: 'start' }} onClick={press}>
        {isUndo ? `Undo marking ${undoable.length} as read` : `Mark these ${unread.length} as read`}
      </Button>
      <ErrorAlert error={marking.error} />
    </>
  );
}
