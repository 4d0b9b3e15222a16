import { TEMPLATES } from '@dawat/domain';
import { NativeSelect, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Event, eventsQuery, useEventOptions } from '../../../api/events.ts';
import { Empty } from '../../../ui/Empty.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { useUrlState } from '../../../ui/use-url-state.ts';
import { AudienceBatches } from './AudienceBatches.tsx';
import { offeredEvents, tickedEvents } from './addressees.ts';
import { EventTicks, TemplateSelect } from './Choices.tsx';
import { AUDIENCE_LABELS, AUDIENCES_OF } from './templates.ts';

export function BulkSend(): ReactNode {
  return (
    <Loaded query={useQuery(eventsQuery)}>
      {(events) =>
        events.length > 0 ? (
          <Choices events={events} />
        ) : (
          <Empty title="No events yet">Add an event and its guests first.</Empty>
        )
      }
    </Loaded>
  );
}

function Choices({ events }: { events: Event[] }): ReactNode {
  const { values, set } = useUrlState(['event_id', 'event_ids', 'kind', 'audience']);
  const event = events.find(({ id }) => id === values.event_id);
  const isCalledOff = Boolean(event?.called_off_at);
  const kind = isCalledOff
    ? 'change'
    : (TEMPLATES.find((each) => each === values.kind) ?? 'invitation');
  const audiences = AUDIENCES_OF[kind];
  const audience = audiences.find((each) => each === values.audience) ?? audiences[0];
  const eventIds = event ? undefined : tickedEvents(events, kind, values.event_ids?.split(','));
  return (
    <Paper withBorder p="md" maw={720}>
      <Stack>
        <NativeSelect
          label="Event"
          value={event?.id ?? ''}
          data={[{ value: '', label: 'Whole wedding' }, ...useEventOptions()]}
          onChange={({ target }) => set({ event_id: target.value })}
        />
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <TemplateSelect
            kind={kind}
            disabled={isCalledOff}
            onChange={(chosen) => set({ kind: chosen, audience: null })}
          />
          <NativeSelect
            label="Audience"
            value={audience}
            data={audiences.map((value) => ({ value, label: AUDIENCE_LABELS[value] }))}
            onChange={({ target }) => set({ audience: target.value })}
          />
        </SimpleGrid>
        {eventIds && (
          <div>
            <EventTicks
              events={offeredEvents(events, kind)}
              value={eventIds}
              onChange={(ids) => set({ event_ids: ids.join() || 'none' })}
            />
          </div>
        )}
        {isCalledOff && (
          <Text size="sm" c="dimmed">
            This event is called off. The mail tells guests so.
          </Text>
        )}
        {eventIds?.length === 0 ? (
          <Text>Tick at least one event.</Text>
        ) : (
          <AudienceBatches about={{ kind, eventId: event?.id, eventIds }} audience={audience} />
        )}
      </Stack>
    </Paper>
  );
}
