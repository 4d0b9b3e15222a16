import { Button, Divider, Group, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { formatCount } from '../../../ui/format.ts';
import { Section } from '../../../ui/Section.tsx';
import { ListLink } from './ListLink.tsx';
import { LumpSumsDialog } from './LumpSumsDialog.tsx';
import type { HeadCount } from './queries.ts';

export function Caterer({ eventId, count }: { eventId: string; count: HeadCount }): ReactNode {
  const [isEditing, { open, close }] = useDisclosure();
  return (
    <Section title="For the caterer">
      <Stack gap={6} fz="sm">
        <Line label="Guests coming">
          <ListLink count={count.confirmed} of="coming" filters={{ rsvp_status: 'accepted' }} />
        </Line>
        <Stack gap={2} pl="sm" c="dimmed">
          <Line label="Adults">{formatCount(count.adults)}</Line>
          <Line label="Children">{formatCount(count.children)}</Line>
          {count.ages_not_given > 0 && (
            <Text size="xs">
              Adults include {formatCount(count.ages_not_given)} from parties that gave only a
              number.
            </Text>
          )}
        </Stack>
        {count.lump_sums.map(({ name, heads }, position) => (
          <Line key={position} label={name}>
            {formatCount(heads)}
          </Line>
        ))}
        <Divider />
        <Line label={<b>Head count</b>}>
          <Text span ff="heading" fz={26} lh={1.2}>
            {formatCount(count.total)}
          </Text>
        </Line>
      </Stack>
      <Button size="xs" variant="default" w="fit-content" onClick={open}>
        {count.lump_sums.length > 0 ? 'Edit lump sums' : 'Add lump sums'}
      </Button>
      {isEditing && <LumpSumsDialog eventId={eventId} saved={count.lump_sums} onClose={close} />}
    </Section>
  );
}

function Line({ label, children }: { label: ReactNode; children: ReactNode }): ReactNode {
  return (
    <Group justify="space-between" wrap="nowrap">
      <span style={{ overflowWrap: 'anywhere' }}>{label}</span>
      {children}
    </Group>
  );
}
