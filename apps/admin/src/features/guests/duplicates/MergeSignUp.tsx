import { Button, Group, Modal, Radio, SimpleGrid, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ErrorAlert } from '../../../ui/ErrorAlert.tsx';
import { Loaded } from '../../../ui/Loaded.tsx';
import { differencesOf, picksOf } from './differences.ts';
import { type PairedGuest, useMerge, type WholeGuest, wholePairQuery } from './queries.ts';

interface Pair<Guest> {
  kept: Guest;
  signUp: Guest;
}

/** Merges a self-registered guest, once the host has picked which of their values to take. */
export function MergeSignUp({ kept, signUp }: Pair<PairedGuest>): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <Button onClick={open}>Merge</Button>
      <Modal
        opened={isOpen}
        onClose={close}
        size="lg"
        title={`Merge “${signUp.name}” into “${kept.name}”`}
      >
        <LoadedPicker kept={kept} signUp={signUp} onCancel={close} />
      </Modal>
    </>
  );
}

function LoadedPicker({ kept, signUp, onCancel }: Pair<PairedGuest> & Cancellable): ReactNode {
  const query = useQuery(wholePairQuery(kept.id, signUp.id));
  return (
    <Loaded query={query}>
      {([kept, signUp]) => (
        <Picker kept={kept} signUp={signUp} onCancel={onCancel} onRefused={query.refetch} />
      )}
    </Loaded>
  );
}

interface Cancellable {
  onCancel: () => void;
}

function Picker({
  kept,
  signUp,
  onCancel,
  onRefused,
}: Pair<WholeGuest> & Cancellable & { onRefused: () => void }): ReactNode {
  // By the value itself, so that a pick lapses if the guest changes it.
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const rows = differencesOf(kept, signUp).map((row) => {
    // Either default would be wrong unseen: to drop the only answer, or to take a stranger's.
    const start = row.key === 'rsvp' && kept.rsvp_status === 'pending' ? undefined : row.kept;
    return { ...row, value: [row.kept, row.typed].find((is) => is === chosen[row.key]) ?? start };
  });
  const isUndecided = rows.some(({ value }) => value === undefined);
  const picks = picksOf(rows.filter(({ value, typed }) => value === typed));
  const merge = useMerge(kept, signUp, picks);

  return (
    <Stack style={{ overflowWrap: 'anywhere' }}>
      <Text size="sm">
        The link that {signUp.name} got on the public page will stop working. Anyone can sign up, so
        send the kept guest’s link only to a phone or address that you know. What you do not pick
        goes to the note. A merge cannot be undone.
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
        <Button variant="default" onClick={onCancel}>
          Cancel
        </Button>
        <Button
          disabled={isUndecided}
          loading={merge.isPending}
          onClick={() => merge.mutate(undefined, { onError: () => onRefused() })}
        >
          Merge them
        </Button>
      </Group>
    </Stack>
  );
}
