import { Menu } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { type Event, eventsQuery, titleOf } from '../api/events.ts';

interface Props {
  /** The button that opens it. */
  children: ReactElement;
  isOffered?: (event: Event) => boolean;
  onChoose: (event: Event) => void;
}

/** Asks which event an action is for. With none to offer, it shows nothing. */
export function EventMenu({ children, isOffered = () => true, onChoose }: Props): ReactNode {
  const events = (useQuery(eventsQuery).data ?? []).filter(isOffered);
  if (events.length === 0) return null;
  return (
    <Menu shadow="md" withInitialFocusPlaceholder={false}>
      <Menu.Target>{children}</Menu.Target>
      <Menu.Dropdown>
        {events.map((event) => (
          <Menu.Item key={event.id} onClick={() => onChoose(event)}>
            {titleOf(event)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
