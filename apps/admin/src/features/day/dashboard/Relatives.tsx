import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Section } from '../../../ui/Section.tsx';
import { Bar } from '../Bar.tsx';
import { Figures } from './Figures.tsx';
import type { Dashboard } from './queries.ts';
import { STAGES } from './stages.ts';

const COLUMNS = [
  ...STAGES,
  { name: 'confirmed_heads', label: 'People coming', filters: { rsvp_status: 'accepted' } },
] as const;

export function Relatives({ shares }: { shares: Dashboard['relatives'] }): ReactNode {
  const rows = shares.map((share) => {
    const inviter_id = share.inviter_id ?? 'none';
    const relative = share.name ?? 'Not assigned';
    return {
      key: inviter_id,
      heading: (
        <>
          {relative}
          <Bar part={share.answered} whole={share.listed} />
        </>
      ),
      cells: COLUMNS.map(({ name, label, filters }) => ({
        count: share[name],
        of: `${label.toLowerCase()}: ${relative}`,
        filters: { ...filters, inviter_id },
      })),
    };
  });
  return (
    <Section title="Progress by relative" description="The bar is the share that has answered.">
      {shares.some(({ inviter_id }) => inviter_id) ? (
        <Table.ScrollContainer minWidth={420} type="native">
          <Figures columns={['Relative', ...COLUMNS.map(({ label }) => label)]} rows={rows} />
        </Table.ScrollContainer>
      ) : (
        <Text size="sm">
          No guest has a relative yet. Select guests in the list and assign them.
        </Text>
      )}
    </Section>
  );
}
