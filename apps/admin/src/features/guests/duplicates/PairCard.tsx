import { SELF_DESCRIBED_SOURCES } from '@dawat/domain';
import { Button, Group, Paper, Radio, SimpleGrid, Stack, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { Detail } from '../../../ui/Detail.tsx';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { countOf } from '../../../ui/format.ts';
import {
  DELIVERY_LABELS,
  EXCLUSION_LABELS,
  LOCALE_LABELS,
  SOURCE_LABELS,
} from '../../../ui/labels.ts';
import { useAction } from '../../../ui/use-action.ts';
import { answerInWords } from './differences.ts';
import { MergeSignUp } from './MergeSignUp.tsx';
import { type Pair, type PairedGuest, useMerge } from './queries.ts';

const REASONS: Record<Pair['reason'], string> = {
  similar_name: 'Similar names with the same phone or e-mail',
  self_registered: "Self-registered with a listed guest's phone or e-mail",
  same_name: 'The same name, and one has no phone or e-mail',
};

const isSignUp = ({ source }: PairedGuest): boolean => SELF_DESCRIBED_SOURCES.includes(source);

export function PairCard({ eventId, pair }: { eventId: string; pair: Pair }): ReactNode {
  const [first, second] = pair.guests as [PairedGuest, PairedGuest];
  const [keptId, setKeptId] = useState(first.id);
  const [kept, merged] = keptId === first.id ? [first, second] : [second, first];
  const canChoose = isSignUp(first) === isSignUp(second);

  const params = { path: { event_id: eventId } };
  const merge = useMerge(kept, merged);
  const tellApart = useAction(() => {
    const body = { guest_ids: [first.id, second.id] };
    return unwrap(api.POST('/api/admin/events/{event_id}/distinct-pairs', { params, body }));
  }, ['guests']);

  return (
    <Paper withBorder p="md" role="group" aria-label={`${first.name} and ${second.name}`}>
      <Stack gap="sm">
        <Radio.Group
          label={REASONS[pair.reason]}
          description={canChoose ? 'Choose whom to keep.' : 'The listed guest is kept.'}
          value={keptId}
          onChange={setKeptId}
        >
          <SimpleGrid cols={2} spacing="xs" my="xs">
            {pair.guests.map((guest) => (
              <GuestSide
                key={guest.id}
                guest={guest}
                isKept={guest === kept}
                canChoose={canChoose}
              />
            ))}
          </SimpleGrid>
        </Radio.Group>
        <ErrorAlert error={tellApart.error} />
        <Group justify="flex-end" gap="xs">
          <Button
            variant="default"
            loading={tellApart.isPending}
            onClick={() => tellApart.mutate()}
          >
            Not the same
          </Button>
          {isSignUp(merged) ? (
            <MergeSignUp kept={kept} signUp={merged} />
          ) : (
            <ConfirmButton
              variant="filled"
              color={undefined}
              question={`Merge “${merged.name}” into “${kept.name}”? This cannot be undone.`}
              confirm="Merge them"
              action={merge}
            >
              Merge
            </ConfirmButton>
          )}
        </Group>
      </Stack>
    </Paper>
  );
}

interface Props {
  guest: PairedGuest;
  isKept: boolean;
  canChoose: boolean;
}

function GuestSide({ guest, isKept, canChoose }: Props): ReactNode {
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
