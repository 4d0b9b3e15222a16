import { Button, Group, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { useAction } from '../../../ui/use-action.ts';
import { HouseholdSide } from './HouseholdSide.tsx';
import { MergeDialog } from './MergeDialog.tsx';
import type { Household, Pair } from './queries.ts';

const REASONS: Record<Pair['reason'], string> = {
  similar_name: 'Similar names with the same phone or e-mail',
  self_registered: "Self-registered with a listed guest's phone or e-mail",
  same_name: 'The same name, and one has no phone or e-mail',
  unsure_import: 'An import could not tell whether they are the same',
};

export function PairCard({ pair }: { pair: Pair }): ReactNode {
  const [first, second] = pair.households as [Household, Household];
  const household_ids: [string, string] = [first.id, second.id];
  const [isMerging, merging] = useDisclosure();
  const tellApart = useAction(
    () => unwrap(api.POST('/api/admin/distinct-pairs', { body: { household_ids } })),
    ['guests'],
  );

  return (
    <Paper withBorder p="md" role="group" aria-label={`${first.name} and ${second.name}`}>
      <Stack gap="sm">
        <Text size="sm" fw={500}>
          {REASONS[pair.reason]}
        </Text>
        <SimpleGrid cols={2} spacing="xs">
          <HouseholdSide household={first} />
          <HouseholdSide household={second} />
        </SimpleGrid>
        <ErrorAlert error={tellApart.error} />
        <Group justify="flex-end" gap="xs">
          <Button
            variant="default"
            loading={tellApart.isPending}
            onClick={() => tellApart.mutate()}
          >
            Not the same
          </Button>
          <Button onClick={merging.open}>Merge</Button>
        </Group>
      </Stack>
      {isMerging && <MergeDialog householdIds={household_ids} onClose={merging.close} />}
    </Paper>
  );
}
