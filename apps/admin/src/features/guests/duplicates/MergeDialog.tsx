import { Button, Group, Radio, SimpleGrid, Stack, Text } from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../../api/client.ts';
import { useEventOptions } from '../../../api/events.ts';
import { EditDialog } from '../../../ui/EditDialog.tsx';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { unlessGone } from '../../../ui/unless-gone.ts';
import { useAction } from '../../../ui/use-action.ts';
import { differencesOf, picksOf } from './differences.ts';
import { HouseholdSide } from './HouseholdSide.tsx';
import { isSignUp, type WholePair, wholePairQuery } from './queries.ts';

interface Ending {
  onClose: () => void;
  onMerged?: () => void;
}

/** Open while it is mounted. The first household is suggested for keeping. */
export function MergeDialog({
  householdIds,
  ...ending
}: Ending & { householdIds: [string, string] }): ReactNode {
  const query = useQuery(wholePairQuery(householdIds));
  return (
    <EditDialog onClose={ending.onClose} size="lg" title="Merge two households">
      <Loaded query={query}>
        {(pair) => <MergeForm pair={pair} onRefused={query.refetch} {...ending} />}
      </Loaded>
    </EditDialog>
  );
}

function MergeForm({
  pair: { households, guests },
  onRefused,
  onClose,
  onMerged,
}: Ending & { pair: WholePair; onRefused: () => void }): ReactNode {
  const [one, other] = households;
  const canChoose = isSignUp(one) === isSignUp(other);
  const [keptId, setKeptId] = useState(!canChoose && isSignUp(one) ? other.id : one.id);
  const [kept, merged] = keptId === one.id ? [one, other] : [other, one];

  const events = useEventOptions();
  const titleOf = (id: string): string => events.find(({ value }) => value === id)?.label ?? '';
  // By the value itself, so that a pick lapses if the guest changes it.
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const rows = (isSignUp(merged) ? differencesOf(kept, merged, guests, titleOf) : []).map((row) => {
    const start = row.needsChoice ? undefined : row.kept;
    return { ...row, value: [row.kept, row.typed].find((is) => is === chosen[row.key]) ?? start };
  });

  const merge = useAction(async () => {
    const take = picksOf(rows.filter(({ value, typed }) => value === typed));
    const body = { keep_id: kept.id, merge_id: merged.id, take };
    const household = await unlessGone(
      api.POST('/api/admin/merges', { body }),
      'One of the two was already merged or deleted.',
    );
    if (household) {
      notifications.show({ message: `${merged.name} is merged into ${household.name}.` });
    }
    onMerged?.();
    onClose();
  }, ['guests', 'events']);

  const gained = merged.guests
    .filter(({ event_id }) => !kept.guests.some((own) => own.event_id === event_id))
    .map(({ event_id }) => titleOf(event_id));
  return (
    <Stack style={{ overflowWrap: 'anywhere' }}>
      <Radio.Group
        label={canChoose ? 'Whose name and details are kept?' : 'The listed household is kept.'}
        value={keptId}
        onChange={(id) => {
          setKeptId(id);
          setChosen({});
        }}
      >
        <SimpleGrid cols={2} spacing="xs" mt={4}>
          {households.map((household) => (
            <HouseholdSide
              key={household.id}
              household={household}
              isKept={household === kept}
              canChoose={canChoose}
            />
          ))}
        </SimpleGrid>
      </Radio.Group>
      <Text size="sm">
        {gained.length > 0 && `${kept.name} will also be on the list of ${gained.join(', ')}. `}
        {isSignUp(merged)
          ? `The link that ${merged.name} got on the public page will stop working. Anyone can sign up, so send the kept household’s link only to a phone or address that you know. What you do not pick goes to the note. `
          : 'All links go on working. At an event that has both, the later answer stands. Details that differ go to the note. '}
        A merge cannot be undone.
      </Text>
      {rows.map(({ key, label, kept, typed, value }) => (
        <Radio.Group
          key={key}
          label={label}
          description={value === undefined && 'Choose one.'}
          value={value ?? null}
          onChange={(picked) => setChosen({ ...chosen, [key]: picked })}
        >
          <SimpleGrid cols={2} spacing="xs" mt={4}>
            <Radio value={kept} label={kept} description="As it is" />
            <Radio value={typed} label={typed} description="From the public page" />
          </SimpleGrid>
        </Radio.Group>
      ))}
      <ErrorAlert error={merge.error} />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onClose}>
          Cancel
        </Button>
        <Button
          disabled={rows.some(({ value }) => value === undefined)}
          loading={merge.isPending}
          onClick={() => merge.mutate(undefined, { onError: () => onRefused() })}
        >
          Merge them
        </Button>
      </Group>
    </Stack>
  );
}
