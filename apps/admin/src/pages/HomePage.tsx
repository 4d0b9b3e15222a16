import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Event, eventsQuery } from '../api/events.ts';
import { useHolds } from '../api/session.ts';
import { useWedding } from '../api/wedding.ts';
import { Columns } from '../features/day/home/Columns.tsx';
import { EventRows } from '../features/day/home/EventRows.tsx';
import { LatestMessages } from '../features/day/home/LatestMessages.tsx';
import { NextSteps } from '../features/day/home/NextSteps.tsx';
import { type Home, homeQuery, POLL_MS } from '../features/day/home/queries.ts';
import { WeddingTotals } from '../features/day/home/WeddingTotals.tsx';
import { duplicatesQuery } from '../features/guests/duplicates/queries.ts';
import { Checklist } from '../features/upkeep/Checklist.tsx';
import { SampleOffer } from '../features/upkeep/SampleOffer.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Page } from '../ui/Page.tsx';

export default function HomePage(): ReactNode {
  const { bride_name, groom_name } = useWedding();
  const isOwner = useHolds('event.create');
  const home = useQuery(homeQuery);
  return (
    <Page title={`${bride_name} & ${groom_name}`}>
      <Loaded query={useQuery({ ...eventsQuery, refetchInterval: POLL_MS })}>
        {(events) => (
          <>
            <Checklist events={events} />
            <SampleOffer events={events} />
            {events.length > 0 && <Wedding events={events} query={home} />}
            {events.length === 0 && !isOwner && (
              <Empty title="You have no events yet">
                Ask whoever added you to give you an event, under Team. It will then show here.
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Wedding({ events, query }: { events: Event[]; query: UseQueryResult<Home> }): ReactNode {
  // The search for duplicates is slow, so the figures go first.
  const enabled = query.data?.is_over === false;
  const duplicates = useQuery({ ...duplicatesQuery(undefined, { limit: 1 }), enabled });
  return (
    <Loaded query={query}>
      {(home) => (
        <>
          <WeddingTotals {...home} />
          <Columns>
            <NextSteps steps={home.steps} duplicates={enabled ? duplicates : undefined} />
            <EventRows events={events} figures={home.events} />
            {home.events.some(({ households }) => households > 0) && <LatestMessages />}
          </Columns>
        </>
      )}
    </Loaded>
  );
}
