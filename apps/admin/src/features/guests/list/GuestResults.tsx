import { Button, Group, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { eventsQuery } from '../../../api/events.ts';
import { Empty } from '../../../ui/Empty.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Pager } from '../../../ui/Pager.tsx';
import { GUEST_HEADINGS, GuestCells } from './GuestCells.tsx';
import { GuestTable } from './GuestTable.tsx';
import { HouseholdTable } from './HouseholdTable.tsx';
import { SelectionBar } from './SelectionBar.tsx';
import { FILTER_NAMES, type GuestList } from './use-guest-list.ts';
import { useSelectAll } from './use-select-all.ts';

interface Props {
  list: GuestList;
  onOpen: (householdId: string, eventId?: string) => void;
  onMail: (guestId: string) => void;
  /** To other pages about the list. */
  links: ReactNode;
  /** The buttons that act on the selection, shown while there is one. */
  children: ReactNode;
}

export function GuestResults({ list, onOpen, onMail, links, children }: Props): ReactNode {
  const { url, eventId, guests, households, shown, selection } = list;
  const events = useQuery(eventsQuery);
  const selectAll = useSelectAll(list);
  const table = { selection, isStale: shown.isPlaceholderData };
  return (
    <Loaded query={shown}>
      {({ total }) =>
        total === 0 ? (
          <>
            <Group justify="flex-end" gap="sm">
              {links}
            </Group>
            <NoGuests list={list} />
          </>
        ) : (
          // The selection's buttons float, and must not cover the pager.
          <Stack gap={6} pb={120}>
            <SelectionBar list={list} total={total} selectAll={selectAll} links={links}>
              {children}
            </SelectionBar>
            {eventId ? (
              <GuestTable
                {...table}
                rows={guests.data?.items ?? []}
                headings={GUEST_HEADINGS}
                cells={(guest) => <GuestCells guest={guest} onOpen={onOpen} onMail={onMail} />}
              />
            ) : (
              <Loaded query={events}>
                {(all) => (
                  <HouseholdTable
                    {...table}
                    households={households.data?.items ?? []}
                    events={all}
                    onOpen={onOpen}
                  />
                )}
              </Loaded>
            )}
            <Pager total={total} page={url.page} onChange={url.setPage} />
          </Stack>
        )
      }
    </Loaded>
  );
}

function NoGuests({ list: { url, filters } }: { list: GuestList }): ReactNode {
  if (Object.keys(filters).length === 0) {
    return <Empty title="No guests yet">Import your list, or add guests one by one.</Empty>;
  }
  const { event_ids, ...narrowing } = filters;
  if ((filters.to_do || filters.change) && Object.keys(narrowing).length === 1) {
    return (
      <Empty
        title="Nobody is left on this list"
        action={
          <Button component={Link} to="/" variant="default">
            Back to Home
          </Button>
        }
      >
        Home shows what to do next.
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
