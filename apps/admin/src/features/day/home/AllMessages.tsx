import { Paper, SimpleGrid, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { QueryOf } from '../../../api/client.ts';
import { Empty } from '../../../ui/Empty.tsx';
import { EventFilter } from '../../../ui/EventFilter.tsx';
import { FilterSelect } from '../../../ui/FilterSelect.tsx';
import { optionsOf } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Pager, pagingOf } from '../../../ui/Pager.tsx';
import { useUrlState } from '../../../ui/use-url-state.ts';
import { MessageList } from './MessageList.tsx';
import { guestMessagesQuery } from './queries.ts';

export function AllMessages(): ReactNode {
  const url = useUrlState(['event_id', 'is_read']);
  const { event_id, is_read } = url.values;
  // The server checks these values, so a mistyped URL gets its message.
  const filters = url.values as QueryOf<'listGuestMessages'>;
  const query = useQuery(guestMessagesQuery({ ...filters, ...pagingOf(url.page) }));
  const isLeft = (message: { is_read: boolean }): boolean =>
    is_read !== undefined && String(message.is_read) !== is_read;

  /** Those just marked have left the list, and the next have moved up into their places. */
  function turnTo(page: number): void {
    if (page === url.page + 1 && query.data?.items.some(isLeft)) void query.refetch();
    else url.setPage(page);
    window.scrollTo({ top: 0 });
  }
  return (
    <>
      <SimpleGrid cols={2} spacing="xs">
        <EventFilter value={event_id} onChange={(value) => url.set({ event_id: value })} />
        <FilterSelect
          label="Show"
          options={optionsOf({ false: 'Unread', true: 'Read' })}
          value={is_read}
          onChange={(value) => url.set({ is_read: value })}
        />
      </SimpleGrid>
      <Loaded query={query}>
        {({ total, items }) =>
          total === 0 ? (
            <Empty title={is_read === 'false' ? 'No unread messages' : 'No messages'}>
              What guests write with their answers shows here.
            </Empty>
          ) : (
            <>
              <Paper withBorder p={{ base: 'md', sm: 'lg' }}>
                <Stack>
                  <MessageList messages={items} />
                </Stack>
              </Paper>
              <Pager total={total} page={url.page} onChange={turnTo} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
