import { Paper, SimpleGrid, Table, Text } from '@mantine/core';
import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api, type QueryOf, type ResponseOf, unwrap } from '../../api/client.ts';
import { eventsQuery } from '../../api/events.ts';
import { useWedding } from '../../api/wedding.ts';
import { Empty } from '../../ui/Empty.tsx';
import { EventFilter } from '../../ui/EventFilter.tsx';
import { FilterSelect } from '../../ui/FilterSelect.tsx';
import { formatMoment, optionsOf } from '../../ui/format.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Pager, pagingOf } from '../../ui/Pager.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';

type Entry = ResponseOf<'listAudit'>['items'][number];

const SUBJECTS = {
  guest: 'Guests',
  question: 'Questions',
  import: 'Imports',
  batch: 'Batches',
  event: 'Events',
  wedding: 'The wedding',
  session: 'Sign-ins',
};

function auditQuery(query: QueryOf<'listAudit'>) {
  return queryOptions({
    queryKey: ['audit', query],
    queryFn: () => unwrap(api.GET('/api/admin/audit', { params: { query } })),
    placeholderData: keepPreviousData,
  });
}

export function AuditLog(): ReactNode {
  const url = useUrlState(['event_id', 'action']);
  const query = useQuery(auditQuery({ ...url.values, ...pagingOf(url.page) }));
  return (
    <>
      <SimpleGrid cols={{ base: 2, md: 4 }} spacing="xs">
        <EventFilter value={url.values.event_id} onChange={(event_id) => url.set({ event_id })} />
        <FilterSelect
          label="About"
          options={optionsOf(SUBJECTS)}
          value={url.values.action}
          onChange={(action) => url.set({ action })}
        />
      </SimpleGrid>
      <Loaded query={query}>
        {({ total, items }) =>
          total === 0 ? (
            <Empty title="Nothing matches">Try fewer filters.</Empty>
          ) : (
            <>
              <Entries entries={items} />
              <Pager total={total} page={url.page} onChange={url.setPage} />
            </>
          )
        }
      </Loaded>
    </>
  );
}

function Entries({ entries }: { entries: Entry[] }): ReactNode {
  const { time_zone } = useWedding();
  const events = useQuery(eventsQuery).data;
  return (
    <Paper withBorder>
      <Table horizontalSpacing="sm" layout="fixed" style={{ overflowWrap: 'anywhere' }}>
        <Table.Thead>
          <Table.Tr>
            <Table.Th w="60%">What</Table.Th>
            <Table.Th>When and who</Table.Th>
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {entries.map((entry) => (
            <Table.Tr key={entry.id}>
              <Table.Td>
                {inWords(entry.action).replace(/^./, (first) => first.toUpperCase())}
                <Text size="xs" c="dimmed">
                  {[
                    events?.find(({ id }) => id === entry.event_id)?.title_en,
                    ...describe(entry.details),
                  ]
                    .filter(Boolean)
                    .join(' · ')}
                </Text>
              </Table.Td>
              <Table.Td>
                {formatMoment(entry.at, time_zone)}
                <Text size="xs" c="dimmed">
                  {entry.actor_email ??
                    (entry.actor_id ? 'Someone since removed' : 'The command line')}
                </Text>
              </Table.Td>
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Paper>
  );
}

function inWords(name: string): string {
  return name.replace(/[._]/g, ' ');
}

function describe(details: Entry['details']): string[] {
  return Object.entries(details)
    .filter(([, value]) => value && String(value) !== '')
    .map(([name, value]) => inWords(`${name}: ${[value].flat().join(', ')}`));
}
