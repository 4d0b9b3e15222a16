import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { eventsQuery } from '../api/events.ts';
import { useWedding } from '../api/wedding.ts';
import { Checklist } from '../features/upkeep/Checklist.tsx';
import { SampleOffer } from '../features/upkeep/SampleOffer.tsx';
import { EventCards } from '../features/wedding/events/EventCards.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Page } from '../ui/Page.tsx';

export default function HomePage(): ReactNode {
  const { bride_name, groom_name } = useWedding();
  return (
    <Page title={`${bride_name} & ${groom_name}`}>
      <Loaded query={useQuery(eventsQuery)}>
        {(events) => (
          <>
            <Checklist events={events} />
            <SampleOffer events={events} />
            <EventCards events={events} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
