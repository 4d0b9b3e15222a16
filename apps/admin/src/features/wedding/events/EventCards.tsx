import { formatDate, formatTime } from '@dawat/domain';
import { Anchor, Button, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type Event, summaryQuery } from '../../../api/events.ts';
import { useWedding } from '../../../api/wedding.ts';
import { EventFlags } from '../../../ui/EventFlags.tsx';
import { formatCount } from '../../../ui/format.ts';

export function EventCards({ events }: { events: Event[] }): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      {events.map((event) => (
        <EventCard key={event.id} event={event} />
      ))}
    </SimpleGrid>
  );
}

function EventCard({ event }: { event: Event }): ReactNode {
  const wedding = useWedding();
  const zone = event.time_zone ?? wedding.time_zone;
  const start = new Date(event.starts_at);
  const summary = useQuery(summaryQuery(event.id)).data;
  const figures = {
    Invitations: summary?.guests,
    'No answer': summary?.pending,
    'People coming': summary?.head_count,
  };
  return (
    <Paper
      component="article"
      aria-label={event.title_en}
      withBorder
      p="lg"
      style={{ overflowWrap: 'anywhere' }}
    >
      <Stack h="100%">
        <div>
          <Group justify="space-between" gap="xs">
            <Title order={2}>{event.title_en}</Title>
            <EventFlags event={event} />
          </Group>
          <Text size="sm" c="dimmed">
            {formatDate(start, zone, 'en')}, {formatTime(start, zone, 'en')} · {event.venue}
          </Text>
        </div>
        <SimpleGrid cols={3} spacing="xs" mt="auto">
          {Object.entries(figures).map(([label, count]) => (
            <div key={label}>
              <Text ff="heading" fz={26} lh={1.2}>
                {count === undefined ? '–' : formatCount(count)}
              </Text>
              <Text size="xs" c="dimmed">
                {label}
              </Text>
            </div>
          ))}
        </SimpleGrid>
        {summary && summary.self_registered_head_count > 0 && (
          <Text size="sm">
            Coming: {formatCount(summary.head_count - summary.self_registered_head_count)} invited
            and{' '}
            <Anchor component={Link} to={`/guests?event_id=${event.id}&source=self`} inherit>
              {formatCount(summary.self_registered_head_count)} self-registered
            </Anchor>
          </Text>
        )}
        <Group gap="xs">
          <Button component={Link} to={`/events/${event.id}/dashboard`} variant="light">
            Dashboard
          </Button>
          <Button component={Link} to={`/guests?event_id=${event.id}`} variant="light">
            Guest list
          </Button>
          <Button component={Link} to={`/events/${event.id}`} variant="default">
            Edit
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}
