import { Paper, Radio, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Detail } from '../../ui/Detail.tsx';
import { countOf } from '../../ui/format.ts';
import {
  DELIVERY_LABELS,
  EXCLUSION_LABELS,
  LOCALE_LABELS,
  SOURCE_LABELS,
} from '../../ui/labels.ts';
import { answerInWords } from './differences.ts';
import type { PairedGuest } from './queries.ts';

interface Props {
  guest: PairedGuest;
  isKept: boolean;
  canChoose: boolean;
}

export function GuestSide({ guest, isKept, canChoose }: Props): ReactNode {
  const borderColor = isKept ? 'var(--mantine-primary-color-filled)' : undefined;
  return (
    <Paper withBorder p="xs" style={{ borderColor, overflowWrap: 'anywhere' }}>
      <Stack gap={4}>
        {canChoose ? (
          <Radio value={guest.id} label={guest.name} fw={600} />
        ) : (
          <Text size="sm" fw={600}>
            {guest.name}
          </Text>
        )}
        <Text size="sm">{guest.phone ?? 'No phone'}</Text>
        <Text size="sm">{guest.email ?? 'No e-mail'}</Text>
        <Text size="sm">{answerInWords(guest)}</Text>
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
