import { Anchor, Paper, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatCount } from '../../../ui/format.ts';
import { listPath } from '../../../ui/list-path.ts';
import { Bar } from '../Bar.tsx';
import type { Home } from './queries.ts';

export function WeddingTotals({ event_ids, households, invited, answered }: Home): ReactNode {
  if (households === 0) return null;
  const figures = [
    { label: 'Households', of: 'households', count: households, filters: {} },
    {
      label: 'Invited',
      of: 'households invited',
      count: invited,
      filters: { delivery: 'invited' },
    },
    {
      label: 'Answered',
      of: 'households answered',
      count: answered,
      filters: { has_answered: true },
    },
  ] as const;
  return (
    <Paper
      component="section"
      aria-label="The whole wedding"
      withBorder
      p={{ base: 'md', sm: 'lg' }}
    >
      <SimpleGrid cols={3} spacing={{ base: 'sm', sm: 'xl' }}>
        {figures.map(({ label, of, count, filters }) => (
          <div key={label}>
            <Text size="sm" fw={600}>
              {label}
            </Text>
            <Anchor
              component={Link}
              to={listPath({ ...filters, event_ids: event_ids.join() })}
              aria-label={`${formatCount(count)} ${of}`}
              ff="heading"
              fz={{ base: 26, sm: 38 }}
              lh={1.35}
              style={{ textDecorationThickness: 1, textUnderlineOffset: '0.18em' }}
            >
              {formatCount(count)}
            </Anchor>
            {label !== 'Households' && <Bar part={count} whole={households} />}
          </div>
        ))}
      </SimpleGrid>
    </Paper>
  );
}
