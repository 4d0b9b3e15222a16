import { Badge, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Event } from '../api/events.ts';

export function EventFlags({ event }: { event: Event }): ReactNode {
  return (
    <Group gap={6}>
      {event.is_sample && <Badge color="gray">Sample</Badge>}
      {event.called_off_at && <Badge color="red">Called off</Badge>}
      {event.needs_hosts && <Badge color="orange">Needs host details</Badge>}
    </Group>
  );
}
