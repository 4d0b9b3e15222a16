import { Button, Group, NativeSelect, Text, Title } from '@mantine/core';
import { IconFileImport, IconUserPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useEventOptions } from '../../../api/events.ts';
import classes from './Toolbar.module.css';
import type { GuestList } from './use-guest-list.ts';

interface Props {
  list: GuestList;
  onAdd: () => void;
  onImport: () => void;
  /** Why nothing can be sent. */
  obstacle: string | null;
  /** Further buttons for the list. */
  children: ReactNode;
}

export function ListHeader({
  list: { url, eventId },
  onAdd,
  onImport,
  obstacle,
  children,
}: Props): ReactNode {
  return (
    <div>
      <title>Guests · Dawat</title>
      <Group justify="space-between" gap="xs">
        <Group gap="sm" wrap="nowrap" className={classes.top}>
          <Title order={1}>Guests</Title>
          <NativeSelect
            aria-label="Event"
            flex={1}
            maw={260}
            fw={600}
            data={[{ value: '', label: 'Whole wedding' }, ...useEventOptions()]}
            value={eventId ?? ''}
            onChange={({ target }) => url.set({ event_id: target.value })}
          />
        </Group>
        <div className={`${classes.actions} ${classes.buttons} ${classes.top}`}>
          <Button
            variant="default"
            leftSection={<IconUserPlus size={16} aria-hidden />}
            aria-label={eventId ? 'Add guest' : 'Add household'}
            onClick={onAdd}
          >
            Add<Long> {eventId ? 'guest' : 'household'}</Long>
          </Button>
          <Button
            variant="default"
            leftSection={<IconFileImport size={16} aria-hidden />}
            onClick={onImport}
          >
            Import
          </Button>
          {children}
        </div>
      </Group>
      {eventId && (
        <Text id="obstacle" size="xs" c="dimmed" ta="right" mih="1lh" mt={2} mb={-6}>
          {obstacle}
        </Text>
      )}
    </div>
  );
}

/** The part of a button's label that a phone has no room for. */
export function Long({ children }: { children: ReactNode }): ReactNode {
  return (
    <span className={classes.long} style={{ whiteSpace: 'pre' }}>
      {children}
    </span>
  );
}
