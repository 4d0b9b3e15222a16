import { Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Empty } from '../../../ui/Empty.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Pager, pagingOf } from '../../../ui/Pager.tsx';
import { useUrlState } from '../../../ui/use-url-state.ts';
import { PairCard } from './PairCard.tsx';
import { duplicatesQuery } from './queries.ts';

export function DuplicateList({ eventId }: { eventId?: string }): ReactNode {
  const { page, setPage } = useUrlState([]);
  const query = useQuery(duplicatesQuery(eventId, pagingOf(page)));
  return (
    <Loaded query={query}>
      {({ total, items }) =>
        total === 0 ? (
          <Empty title="No possible duplicates">
            Households that may be on the list twice appear here, however they were added.
          </Empty>
        ) : (
          <Stack>
            {items.map((pair) => (
              <PairCard key={pair.households.map(({ id }) => id).join()} pair={pair} />
            ))}
            <Pager total={total} page={page} onChange={setPage} />
          </Stack>
        )
      }
    </Loaded>
  );
}
