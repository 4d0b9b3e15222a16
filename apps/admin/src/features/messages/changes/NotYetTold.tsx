import { Alert, Anchor, Button, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { changeAudienceQuery, type Event } from '../../../api/events.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf, formatCount } from '../../../ui/format.ts';

export function NotYetTold({ event }: { event: Event }): ReactNode {
  const { data, error } = useQuery(changeAudienceQuery(event.id));
  if (!data?.not_yet_told) return <ErrorAlert error={error} />;
  const whileOn = data.is_back_on ? 'This event is back on' : 'The time or venue has changed';
  return (
    <Alert color="orange">
      <Group justify="space-between" gap="xs">
        <span>
          {event.called_off_at ? 'This event is called off' : whileOn}:{' '}
          <Anchor component={Link} to={`/guests?event_id=${event.id}&change=not_yet_told`} inherit>
            {countOf(data.not_yet_told, 'guest')} not yet told
          </Anchor>
          .{' '}
          {data.being_told > 0
            ? `A notice is waiting to go to ${formatCount(data.being_told)} of them.`
            : 'Mail them, or tell them yourself and mark them.'}
        </span>
        {data.being_told < data.not_yet_told && (
          <Button
            component={Link}
            to={`/send?event_id=${event.id}&kind=change&audience=not_yet_told`}
          >
            Send the change notice
          </Button>
        )}
      </Group>
    </Alert>
  );
}
