import { Paper, Radio, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Detail } from '../../ui/Detail.tsx';
import { countOf } from '../../ui/format.ts';
import {
  ANSWER_LABELS,
  DELIVERY_LABELS,
  EXCLUSION_LABELS,
  LOCALE_LABELS,
  SOURCE_LABELS,
} from '../../ui/labels.ts';
import type { PairedGuest } from './queries.ts';

export function GuestSide({ guest, isKept }: { guest: PairedGuest; isKept: boolean }): ReactNode {
  const borderColor = isKept ? 'var(--mantine-primary-color-filled)' : undefined;
  return (
    <Paper withBorder p="xs" style={{ borderColor, overflowWrap: 'anywhere' }}>
      <Stack gap={4}>
        <Radio value={guest.id} label={guest.name} fw={600} />
        <Text size="sm">{guest.phone ?? 'No phone'}</Text>
        <Text size="sm">{guest.email ?? 'No e-mail'}</Text>
        <Text size="sm">
          {ANSWER_LABELS[guest.rsvp_status]}
          {guest.party_size && `, party of ${guest.party_size}`}
        </Text>
        <Detail
          parts={[
            SOURCE_LABELS[guest.source],
            guest.source !== 'self' && DELIVERY_LABELS[guest.delivery],
            guest.source !== 'self' && countOf(guest.max_party_size, 'seat'),
            LOCALE_LABELS[guest.preferred_locale],
            guest.email && guest.exclusion && EXCLUSION_LABELS[guest.exclusion],
            guest.other_events > 0 && `In ${countOf(guest.other_events, 'other event')}`,
          ]}
        />
        <Detail parts={[guest.known_as, ...guest.tags, guest.postal_address, guest.note]} />
      </Stack>
    </Paper>
  );
}
