import { Paper, Radio, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useEvent } from '../../../api/events.ts';
import { Detail } from '../../../ui/Detail.tsx';
import { countOf } from '../../../ui/format.ts';
import {
  DELIVERY_LABELS,
  EXCLUSION_LABELS,
  LOCALE_LABELS,
  SOURCE_LABELS,
} from '../../../ui/labels.ts';
import { answerInWords } from './differences.ts';
import type { Household } from './queries.ts';

interface Props {
  household: Household;
  isKept?: boolean;
  /** Makes its name a choice of the surrounding `Radio.Group`. */
  canChoose?: boolean;
}

/** One of two households that are compared. */
export function HouseholdSide({ household, isKept, canChoose }: Props): ReactNode {
  const { id, name, members, guests, known_as, tags, postal_address, note } = household;
  const borderColor = isKept ? 'var(--mantine-primary-color-filled)' : undefined;
  return (
    <Paper withBorder p="xs" style={{ borderColor, overflowWrap: 'anywhere' }}>
      <Stack gap={4}>
        {canChoose ? (
          <Radio value={id} label={name} fw={600} />
        ) : (
          <Text size="sm" fw={600}>
            {name}
          </Text>
        )}
        {members.length > 0 && <Text size="sm">{members.map((one) => one.name).join(', ')}</Text>}
        <Text size="sm">{household.phone ?? 'No phone'}</Text>
        <Text size="sm">{household.email ?? 'No e-mail'}</Text>
        <Detail
          parts={[
            SOURCE_LABELS[household.source],
            LOCALE_LABELS[household.preferred_locale],
            ...[known_as, ...tags, postal_address, note],
          ]}
        />
        {guests.length === 0 && <Text size="sm">On no event’s list</Text>}
        {guests.map((guest) => (
          <GuestLine key={guest.id} guest={guest} />
        ))}
      </Stack>
    </Paper>
  );
}

function GuestLine({ guest }: { guest: Household['guests'][number] }): ReactNode {
  const isListed = guest.source !== 'self';
  return (
    <div>
      <Text size="sm" fw={500}>
        {useEvent(guest.event_id)?.title_en}
      </Text>
      <Detail
        parts={[
          answerInWords(guest),
          isListed && DELIVERY_LABELS[guest.delivery],
          isListed && countOf(guest.max_party_size, 'seat'),
          guest.email && guest.exclusion && EXCLUSION_LABELS[guest.exclusion],
        ]}
      />
    </div>
  );
}
