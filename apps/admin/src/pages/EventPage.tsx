import { Alert, Group } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { eventQuery } from '../api/events.ts';
import { PrintMenu } from '../features/day/print/PrintMenu.tsx';
import { NotYetTold } from '../features/messages/changes/NotYetTold.tsx';
import { CardDesign } from '../features/wedding/cards/CardDesign.tsx';
import { EditEventForm } from '../features/wedding/events/EditEventForm.tsx';
import { EventEnding } from '../features/wedding/events/EventEnding.tsx';
import { Questions } from '../features/wedding/questions/Questions.tsx';
import { EventFlags } from '../ui/EventFlags.tsx';
import { LinkField } from '../ui/LinkField.tsx';
import { Loaded } from '../ui/Loaded.tsx';
import { Page } from '../ui/Page.tsx';

export default function EventPage(): ReactNode {
  const { eventId = '' } = useParams();
  const navigate = useNavigate();
  // The form starts from this, so it must never start from an old copy.
  const query = useQuery({ ...eventQuery(eventId), gcTime: 0 });
  return (
    <Loaded query={query}>
      {(event) => (
        <Page
          title={event.title_en}
          actions={
            <Group gap="xs">
              <EventFlags event={event} />
              <PrintMenu eventId={event.id} />
            </Group>
          }
          narrow
        >
          {event.needs_hosts && (
            <Alert color="orange">
              No invitation can be sent until the host details below are filled in.
            </Alert>
          )}
          <NotYetTold event={event} />
          <LinkField label="Public page" url={event.public_url} />
          <EditEventForm key={event.id} event={event} />
          <CardDesign key={`design ${event.id}`} event={event} />
          <Questions eventId={event.id} />
          <EventEnding event={event} onDeleted={() => navigate('/events')}>
            <NotYetTold event={event} />
          </EventEnding>
        </Page>
      )}
    </Loaded>
  );
}
