import { formatDate } from '@dawat/domain';
import { Anchor, Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Event } from '../../../api/events.ts';
import { useWedding } from '../../../api/wedding.ts';
import { EventFlags } from '../../../ui/EventFlags.tsx';
import { countOf, formatCount } from '../../../ui/format.ts';
import { Section } from '../../../ui/Section.tsx';
import { Bar } from '../Bar.tsx';
import classes from './Home.module.css';
import type { Home } from './queries.ts';

type Figures = Home['events'][number];

export function EventRows({ events, figures }: { events: Event[]; figures: Figures[] }): ReactNode {
  return (
    <Section title="Events" description="Open one for the caterer’s count.">
      <div className={classes.rows}>
        {figures.map((own) => {
          const event = events.find(({ id }) => id === own.event_id);
          return event && <EventRow key={event.id} event={event} {...own} />;
        })}
      </div>
    </Section>
  );
}

function EventRow({ event, ...figures }: Figures & { event: Event }): ReactNode {
  const { households, answered, coming, lump_sums, capacity } = figures;
  const wedding = useWedding();
  const heads = coming + lump_sums;
  const isOver = capacity !== null && heads > capacity;
  return (
    <article aria-label={event.title_en}>
      <Group justify="space-between" gap="xs">
        <Title order={3}>
          <Anchor component={Link} to={`/events/${event.id}/dashboard`} inherit>
            {event.title_en}
          </Anchor>
        </Title>
        <EventFlags event={event} />
      </Group>
      <Text size="sm" c="dimmed">
        {formatDate(new Date(event.starts_at), event.time_zone ?? wedding.time_zone, 'en')}
      </Text>
      {!event.called_off_at && (
        <>
          <Text size="sm" mt={4} c={isOver ? 'var(--mantine-color-error)' : undefined}>
            <b>{countOf(coming, 'person', 'people')} coming</b>
            {lump_sums > 0 && ` and ${formatCount(lump_sums)} in lump sums`}
            {capacity !== null &&
              `, with room for ${isOver ? 'only ' : ''}${formatCount(capacity)}`}
          </Text>
          {capacity !== null && <Bar part={heads} whole={capacity} />}
          <Text size="sm" c="dimmed" mt={4}>
            {households > 0
              ? `${formatCount(answered)} of ${countOf(households, 'household')} answered`
              : 'Nobody is on its list yet'}
          </Text>
        </>
      )}
    </article>
  );
}
