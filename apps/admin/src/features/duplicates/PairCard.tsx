import { SELF_DESCRIBED_SOURCES } from '@dawat/domain';
import { Button, Group, Paper, Radio, SimpleGrid, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { api, unwrap } from '../../api/client.ts';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { ErrorAlert } from '../../ui/ErrorAlert.tsx';
import { useAction } from '../../ui/use-action.ts';
import { GuestSide } from './GuestSide.tsx';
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
