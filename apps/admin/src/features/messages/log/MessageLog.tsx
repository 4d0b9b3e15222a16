import { Anchor, Button, SimpleGrid } from '@mantine/core';
import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, type QueryOf, type ResponseOf, unwrap } from '../../../api/client.ts';
import { eventsQuery } from '../../../api/events.ts';
import { useWedding } from '../../../api/wedding.ts';
import { Detail } from '../../../ui/Detail.tsx';
import { Empty } from '../../../ui/Empty.tsx';
import { EventFilter } from '../../../ui/EventFilter.tsx';
import { FilterSelect } from '../../../ui/FilterSelect.tsx';
import { countOf, formatMoment, optionsOf } from '../../../ui/format.ts';
import { explainReason, JobStatusBadge, STATUS_LABELS } from '../../../ui/JobStatus.tsx';
import { KIND_LABELS } from '../../../ui/labels.ts';
import { listPath } from '../../../ui/list-path.ts';
import { PagedTable } from '../../../ui/PagedTable.tsx';
import { pagingOf } from '../../../ui/Pager.tsx';
import { SearchInput } from '../../../ui/SearchInput.tsx';
import { useUrlState } from '../../../ui/use-url-state.ts';

type Message = ResponseOf<'listMessages'>['items'][number];

function messagesQuery(query: QueryOf<'listMessages'>) {
  return queryOptions({
    queryKey: ['guests', 'messages', query],
    queryFn: ({ signal }) => unwrap(api.GET('/api/admin/messages', { params: { query }, signal })),
    placeholderData: keepPreviousData,
  });
}

export function MessageLog(): ReactNode {
  const url = useUrlState(['event_id', 'batch_id', 'q', 'kind', 'status']);
  const { values } = url;
  // The server names a kind or status that it does not know.
  const query = useQuery(
    messagesQuery({ ...values, ...pagingOf(url.page) } as QueryOf<'listMessages'>),
  );
  return (
    <>
      <SimpleGrid cols={{ base: 2, md: 4 }} spacing="xs" role="search">
        <EventFilter value={values.event_id} onChange={(event_id) => url.set({ event_id })} />
        <SearchInput placeholder="Guest" value={values.q ?? ''} onChange={(q) => url.set({ q })} />
        <FilterSelect
          label="Kind"
          options={optionsOf(KIND_LABELS)}
          value={values.kind}
          onChange={(kind) => url.set({ kind })}
        />
        <FilterSelect
          label="Status"
          options={optionsOf(STATUS_LABELS)}
          value={values.status}
          onChange={(status) => url.set({ status })}
        />
      </SimpleGrid>
      {values.batch_id && (
        <Button variant="light" size="xs" mr="auto" onClick={() => url.set({ batch_id: null })}>
          One batch only. Show all
        </Button>
      )}
      <PagedTable
        query={query}
        url={url}
        empty={
          <Empty title="No messages">
            {Object.keys(values).length > 0
              ? 'Try fewer filters.'
              : 'Each mail is listed here once it is queued.'}
          </Empty>
        }
        keyOf={({ id }) => id}
        columns={[
          { title: 'Guest', cell: (message) => <Addressee message={message} /> },
          { title: 'Status', cell: (message) => <Outcome message={message} /> },
        ]}
      />
    </>
  );
}

function Addressee({ message }: { message: Message }): ReactNode {
  const eventIds = message.event_ids.length > 0 ? message.event_ids : [message.event_id];
  const titles = useQuery(eventsQuery)
    .data?.filter(({ id }) => eventIds.includes(id))
    .map(({ title_en }) => title_en);
  const queued = formatMoment(message.created_at, useWedding().time_zone);
  return (
    <>
      {message.household_id ? (
        <Anchor component={Link} to={listPath({ household: message.household_id })} inherit>
          {message.guest_name}
        </Anchor>
      ) : message.kind === 'test' ? (
        'An admin'
      ) : (
        'A deleted guest'
      )}
      <Detail parts={[KIND_LABELS[message.kind], titles?.join(', '), `queued ${queued}`]} />
    </>
  );
}

function Outcome({ message }: { message: Message }): ReactNode {
  const { status, rehearsal, reason, attempts, unknown_outcomes, finished_at, run_at } = message;
  const moment = formatMoment(finished_at ?? run_at, useWedding().time_zone);
  return (
    <>
      <JobStatusBadge status={status} rehearsal={rehearsal} />
      <Detail
        parts={[
          finished_at ? moment : new Date(run_at) > new Date() && `due ${moment}`,
          attempts > 0 && countOf(attempts, 'attempt'),
          unknown_outcomes > 0 && 'may have gone twice',
        ]}
      />
      <Detail parts={[explainReason(reason)]} />
    </>
  );
}
