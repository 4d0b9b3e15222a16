import { Checkbox, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { type Event, titleOf } from '../api/events.ts';

interface Props {
  label: string;
  description: string;
  events: Event[];
  value: string[];
  onChange: (eventIds: string[]) => void;
}

export function EventChecks({ events, ...group }: Props): ReactNode {
  return (
    <Checkbox.Group {...group}>
      <Stack gap="xs" my="xs">
        {events.map((event) => (
          <Checkbox key={event.id} value={event.id} label={titleOf(event)} />
        ))}
      </Stack>
    </Checkbox.Group>
  );
}
