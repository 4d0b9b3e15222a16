import { Alert, Button, Modal, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Event, eventsQuery } from '../../../api/events.ts';
import { Empty } from '../../../ui/Empty.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { Section } from '../../../ui/Section.tsx';
import { planQuery } from './queries.ts';
import { WaveForm } from './WaveForm.tsx';
import { WaveRow } from './WaveRow.tsx';

export function ReminderPlans(): ReactNode {
  return (
    <Loaded query={useQuery(eventsQuery)}>
      {(events) =>
        events.length === 0 ? (
          <Empty title="No events yet">Add an event, and its reminders will be planned here.</Empty>
        ) : (
          events.map((event) => <EventPlan key={event.id} event={event} />)
        )
      }
    </Loaded>
  );
}

function EventPlan({ event }: { event: Event }): ReactNode {
  const query = useQuery(planQuery(event.id));
  const [isAdding, adding] = useDisclosure();
  const rehearsed = query.data?.rehearsal ? ' These are rehearsed, and reach no guest.' : '';
  const unsent =
    query.data?.sends_mail === false ? ' Dawat is live without e-mail, so none of these goes.' : '';
  return (
    <Section
      title={event.title_en}
      description={query.data && `Times are in ${query.data.time_zone}.${rehearsed}${unsent}`}
    >
      {event.called_off_at && (
        <Alert color="gray">This event is called off, so none will go.</Alert>
      )}
      {event.needs_hosts && (
        <Alert color="gray">None will go until the event has its host's name and phone.</Alert>
      )}
      <Loaded query={query}>
        {(plan) =>
          plan.waves.length === 0 ? (
            <Text c="dimmed">Nothing is planned for this event.</Text>
          ) : (
            plan.waves.map((wave) => (
              <WaveRow key={wave.id} eventId={event.id} plan={plan} wave={wave} />
            ))
          )
        }
      </Loaded>
      <Button variant="default" w="fit-content" onClick={adding.open}>
        Add a reminder or follow-up
      </Button>
      <Modal opened={isAdding} onClose={adding.close} title="Add a reminder or follow-up">
        <WaveForm eventId={event.id} onSaved={adding.close} />
      </Modal>
    </Section>
  );
}
