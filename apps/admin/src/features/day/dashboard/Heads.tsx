import { Paper, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCount } from '../../../ui/format.ts';
import { ListLink } from './ListLink.tsx';
import type { Dashboard } from './queries.ts';

export function Heads({ progress, head_count, capacity }: Dashboard): ReactNode {
  const coming = { rsvp_status: 'accepted' } as const;
  const silent = { rsvp_status: 'pending' } as const;
  return (
    <SimpleGrid cols={{ base: 2, md: 4 }} spacing={{ base: 'xs', sm: 'lg' }}>
      <Figure
        label="People coming"
        value={<ListLink count={progress.confirmed_heads} of="people coming" filters={coming} />}
      >
        Invitations accepted: <ListLink count={progress.accepted} of="accepted" filters={coming} />
      </Figure>
      <Figure
        label="Still possible"
        value={<ListLink count={progress.possible_heads} of="still possible" filters={silent} />}
      >
        Invitations unanswered:{' '}
        <ListLink count={progress.pending} of="unanswered" filters={silent} />
      </Figure>
      <Figure
        label="Self-registered"
        value={
          <ListLink
            count={progress.self_registered_heads}
            of="people self-registered"
            filters={{ ...coming, source: 'self' }}
          />
        }
      >
        Among the people coming
      </Figure>
      <Figure label="Capacity" value={capacity === null ? '–' : formatCount(capacity)}>
        {capacity === null ? 'Not set' : describeRoom(capacity - head_count.total)}
      </Figure>
    </SimpleGrid>
  );
}

function describeRoom(free: number): string {
  return `${formatCount(Math.abs(free))} ${free < 0 ? 'over' : 'left'}, counting lump sums`;
}

interface FigureProps {
  label: string;
  value: ReactNode;
  children: ReactNode;
}

function Figure({ label, value, children }: FigureProps): ReactNode {
  return (
    <Paper withBorder p={{ base: 'md', sm: 'lg' }}>
      <Text size="sm" fw={600}>
        {label}
      </Text>
      <Text ff="heading" fz={{ base: 30, sm: 38 }} lh={1.35}>
        {value}
      </Text>
      <Text size="xs" c="dimmed">
        {children}
      </Text>
    </Paper>
  );
}
