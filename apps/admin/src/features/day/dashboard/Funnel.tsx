import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../../ui/Section.tsx';
import { Bar } from '../Bar.tsx';
import { ListLink } from './ListLink.tsx';
import type { Dashboard } from './queries.ts';
import { STAGES } from './stages.ts';

export function Funnel({ progress }: Pick<Dashboard, 'progress'>): ReactNode {
  return (
    <Section
      title="From list to answer"
      description="Invitations, not people. A guest can answer without opening their link."
    >
      {progress.listed === 0 ? (
        <Text size="sm">Nobody is listed yet. Add or import guests in the guest list.</Text>
      ) : (
        <>
          {STAGES.map(({ name, label, filters }) => (
            <div key={name}>
              <Group justify="space-between" fz="sm">
                {label}
                <ListLink count={progress[name]} of={name} filters={filters} />
              </Group>
              <Bar part={progress[name]} whole={progress.listed} />
            </div>
          ))}
          <Text size="sm" c="dimmed">
            Of the answers,{' '}
            {(['accepted', 'declined', 'cancelled'] as const).map((status, index) => (
              <span key={status}>
                {index > 0 && ', '}
                <ListLink count={progress[status]} of={status} filters={{ rsvp_status: status }} />{' '}
                {status}
              </span>
            ))}
            .
          </Text>
        </>
      )}
    </Section>
  );
}
