import { Button } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { eventsQuery } from '../api/events.ts';
import { useHolds } from '../api/session.ts';
import { DeletionsLink } from '../features/upkeep/deletions/DeletionsLink.tsx';
import { EventCards } from '../features/wedding/events/EventCards.tsx';
import { Empty } from '../ui/Empty.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Page } from '../ui/Page.tsx';

export default function EventsPage(): ReactNode {
  const canCreate = useHolds('event.create');
  return (
    <Page
      title="Events"
      description={<DeletionsLink />}
      actions={
        canCreate && (
          <Button
            component={Link}
            to="/events/new"
            leftSection={<IconPlus size={16} aria-hidden />}
          >
            New event
          </Button>
        )
      }
    >
      <Loaded query={useQuery(eventsQuery)}>
        {(events) =>
          events.length > 0 ? (
            <EventCards events={events} />
          ) : (
            <Empty title="No events yet">
              {canCreate
                ? 'Add one for each gathering. Each has its own guests, hosts and wording.'
                : 'Ask the owner to make you a host of an event.'}
            </Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
