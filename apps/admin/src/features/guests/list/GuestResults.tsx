import { Button, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { eventsQuery } from '../../../api/events.ts';
import { Empty } from '../../../ui/Empty.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Pager } from '../../../ui/Pager.tsx';
import { GuestTable } from './GuestTable.tsx';
import { SelectionBar } from './SelectionBar.tsx';
import { FILTER_NAMES, type GuestList } from './use-guest-list.ts';

interface Props {
  list: GuestList;
  onOpen: (guestId: string) => void;
  onMail: (guestId: string) => void;
  /** The buttons that act on the selection, shown while there is one. */
  children: ReactNode;
}

export function GuestResults({ list, onOpen, onMail, children }: Props): ReactNode {
  const { url, eventId, filters, query, selection } = list;
  const events = useQuery(eventsQuery).data ?? [];
  const eventTitles = new Map(events.map(({ id, title_en }) => [id, title_en]));
  return (
    <Loaded query={query}>
      {({ total, items }) =>
        total === 0 ? (
          <NoGuests list={list} />
        ) : (
          <Stack gap="xs">
            <SelectionBar key={JSON.stringify([eventId, filters])} list={list} total={total}>
              {children}
            </SelectionBar>
            <GuestTable
              guests={items}
              eventTitles={eventId ? undefined : eventTitles}
              selection={selection}
              isStale={query.isPlaceholderData}
              onOpen={onOpen}
              onMail={onMail}
            />
            <Pager total={total} page={url.page} onChange={url.setPage} />
          </Stack>
        )
      }
    </Loaded>
  );
}

function NoGuests({ list: { url, eventId, filters } }: { list: GuestList }): ReactNode {
  if (Object.keys(filters).length === 0) {
    return (
      <Empty title="No guests yet">
        {eventId ? 'Import your list' : 'Choose an event, then import your list'}, or add guests one
        by one.
      </Empty>
    );
  }
  const clear = (): void => url.set(Object.fromEntries(FILTER_NAMES.map((name) => [name, null])));
  return (
    <Empty
      title="No guest matches"
      action={
        <Button variant="default" onClick={clear}>
          Clear filters
        </Button>
      }
    >
      Try a part of the name, or fewer filters.
    </Empty>
  );
}
