import { TEMPLATES } from '@dawat/domain';
import { NativeSelect, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { type Event, eventsQuery, useEventOptions } from '../../../api/events.ts';
import { useSession } from '../../../api/session.ts';
import { Empty } from '../../../ui/Empty.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { KIND_LABELS } from '../../../ui/labels.ts';
import { useUrlState } from '../../../ui/use-url-state.ts';
import { AudienceBatches } from './AudienceBatches.tsx';
import { bulkAudienceQuery } from './queries.ts';
import { AUDIENCE_LABELS, AUDIENCES_OF } from './templates.ts';

export function BulkSend(): ReactNode {
  const url = useUrlState(['event_id']);
  const options = useEventOptions();
  return (
    <Loaded query={useQuery(eventsQuery)}>
      {(events) => {
        const event = events.find(({ id }) => id === url.values.event_id) ?? events[0];
        if (!event) return <Empty title="No events yet">Add an event and its guests first.</Empty>;
        return (
          <Paper withBorder p="md" maw={720}>
            <Stack>
              <NativeSelect
                label="Event"
                value={event.id}
                data={options}
                onChange={({ target }) => url.set({ event_id: target.value })}
              />
              <Choices event={event} />
            </Stack>
          </Paper>
        );
      }}
    </Loaded>
  );
}

function Choices({ event }: { event: Event }): ReactNode {
  const url = useUrlState(['kind', 'audience']);
  const kind = event.called_off_at
    ? 'change'
    : (TEMPLATES.find((each) => each === url.values.kind) ?? 'invitation');
  const audiences = AUDIENCES_OF[kind].filter(
    (each) => !event.called_off_at || each !== 'not_yet_told',
  );
  const audience =
    audiences.find((each) => each === url.values.audience) ?? audiences[0] ?? 'invited';
  const query = useQuery(bulkAudienceQuery(event.id, audience));
  const { rehearsal } = useSession();
  // A part that was only rehearsed, or that told of an earlier change, has yet to be sent.
  const news = kind === 'change' ? [event.starts_at, event.venue, event.called_off_at] : [];
  const storedAs = ['dawat.parts', event.id, kind, audience, rehearsal, ...news].join('.');
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <NativeSelect
          label="Template"
          value={kind}
          disabled={event.called_off_at !== null}
          data={TEMPLATES.map((value) => ({ value, label: KIND_LABELS[value] }))}
          onChange={({ target }) => url.set({ kind: target.value, audience: null })}
        />
        <NativeSelect
          label="Audience"
          value={audience}
          data={audiences.map((value) => ({ value, label: AUDIENCE_LABELS[value] }))}
          onChange={({ target }) => url.set({ audience: target.value })}
        />
      </SimpleGrid>
      {event.called_off_at && (
        <Text size="sm" c="dimmed">
          This event is called off. The mail tells guests so.
        </Text>
      )}
      <Loaded query={query}>
        {({ guest_ids: guestIds }) => (
          <AudienceBatches
            key={storedAs}
            storedAs={storedAs}
            addressees={{ eventId: event.id, name: event.title_en, guestIds, kind }}
          />
        )}
      </Loaded>
    </>
  );
}
