import { SimpleGrid, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { EventFilter } from '../../../ui/EventFilter.tsx';
import { SearchInput } from '../../../ui/SearchInput.tsx';
import { FilterSelects } from './FilterSelects.tsx';
import type { GuestList } from './use-guest-list.ts';

export function GuestFilters({ list: { url, search } }: { list: GuestList }): ReactNode {
  const { q = '', ...chosen } = url.values;
  return (
    <Stack gap="xs" role="search">
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="xs">
        <EventFilter value={chosen.event_id} onChange={(event_id) => url.set({ event_id })} />
        <SearchInput placeholder="Name, phone or e-mail" value={q} onChange={search} />
      </SimpleGrid>
      <FilterSelects {...chosen} onChange={url.set} />
    </Stack>
  );
}
