import { Anchor, SimpleGrid } from '@mantine/core';
import { keepPreviousData, queryOptions, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, type QueryOf, type ResponseOf, unwrap } from '../../api/client.ts';
import { useEvent } from '../../api/events.ts';
import { useSession } from '../../api/session.ts';
import { useWedding } from '../../api/wedding.ts';
import { Detail } from '../../ui/Detail.tsx';
import { Empty } from '../../ui/Empty.tsx';
import { EventFilter } from '../../ui/EventFilter.tsx';
import { FilterSelect } from '../../ui/FilterSelect.tsx';
import { formatMoment, optionsOf } from '../../ui/format.ts';
import { listPath } from '../../ui/list-path.ts';
import { PagedTable } from '../../ui/PagedTable.tsx';
import { pagingOf } from '../../ui/Pager.tsx';
import { useUrlState } from '../../ui/use-url-state.ts';
import { describeAction, describeDetails } from './words.ts';

type Entry = ResponseOf<'listAudit'>['items'][number];

const SUBJECTS = {
  household: 'Households',
  guest: 'Guests',
  batch: 'Batches',
  reminder: 'Reminders',
  event: 'Events',
  card: 'Cards',
  question: 'Questions',
  wedding: 'The wedding',
  team: 'The team',
  session: 'Sign-ins',
  password: 'Passwords',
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
      <PagedTable
        query={query}
        url={url}
        empty={<Empty title="Nothing matches">Try fewer filters.</Empty>}
        keyOf={({ id }) => id}
        columns={[
          { title: 'What', width: '60%', cell: (entry) => <What entry={entry} /> },
          { title: 'When and who', cell: (entry) => <WhenAndWho entry={entry} /> },
        ]}
      />
    </>
  );
}

function What({ entry }: { entry: Entry }): ReactNode {
  const event = useEvent(entry.event_id);
  return (
    <>
      {describeAction(entry.action)}
      {entry.subject && <Whom subject={entry.subject} />}
      <Detail parts={[event?.title_en, ...describeDetails(entry.details)]} />
    </>
  );
}

function Whom({ subject }: { subject: NonNullable<Entry['subject']> }): ReactNode {
  const { kind, id, name, is_deleted } = subject;
  const ofTeammate = id === useSession().user.id ? '/account' : `/team#${id}`;
  const ofHousehold = is_deleted ? '/deleted' : listPath({ household: id });
  return (
    <div>
      <Anchor component={Link} inherit to={kind === 'teammate' ? ofTeammate : ofHousehold}>
        {name}
      </Anchor>
    </div>
  );
}

function WhenAndWho({ entry }: { entry: Entry }): ReactNode {
  const unnamed = entry.actor_id ? 'Someone since removed' : 'The command line';
  return (
    <>
      {formatMoment(entry.at, useWedding().time_zone)}
      <Detail parts={[entry.actor_email ?? entry.actor_name ?? unnamed]} />
    </>
  );
}
