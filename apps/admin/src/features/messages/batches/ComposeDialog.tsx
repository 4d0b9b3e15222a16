import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Loaded } from '../../../ui/Loaded.tsx';
import type { Addressees } from './addressees.ts';
import { Composer } from './Composer.tsx';
import type { Edits } from './edits.ts';
import { compositionQuery } from './queries.ts';
import { TEMPLATE_NOUNS } from './templates.ts';

interface Props {
  addressees: Addressees;
  /** Those of an earlier part of the same audience, which this one starts from. */
  earlierEdits?: Edits;
  onRecorded: (batchId: string, edits: Edits) => void;
  onClose: () => void;
}

export function ComposeDialog({
  addressees,
  earlierEdits = {},
  onRecorded,
  onClose,
}: Props): ReactNode {
  const { kind, name, single } = addressees;
  const query = useQuery(compositionQuery(addressees));
  const [ownEdits, setOwnEdits] = useState<Edits>();
  const edits = ownEdits ?? earlierEdits;
  const [isLeaving, setLeaving] = useState(false);
  const stay = (): void => setLeaving(false);

  async function startAgain(): Promise<void> {
    const { isSuccess } = await query.refetch();
    if (isSuccess) setOwnEdits({});
  }
  return (
    <>
      <Modal
        opened
        onClose={() => (ownEdits ? setLeaving(true) : onClose())}
        closeOnClickOutside={false}
        closeOnEscape={!isLeaving}
        size={1040}
        fullScreen={useMediaQuery('(max-width: 48em)')}
        title={`Send ${TEMPLATE_NOUNS[kind]}${single ? '' : 's'} to ${name}`}
        styles={{ body: { paddingBottom: query.data ? 0 : undefined } }}
      >
        <Loaded query={query}>
          {(composition) => (
            <Composer
              key={composition.calendar_sequence}
              addressees={addressees}
              onStartAgain={startAgain}
              composition={composition}
              edits={edits}
              onEdit={setOwnEdits}
              onRecorded={(batchId) => onRecorded(batchId, edits)}
            />
          )}
        </Loaded>
      </Modal>
      {/* Mounted late, or the Escape that opens it would also close it. */}
      {isLeaving && (
        <Modal opened onClose={stay} title="Close without sending?" centered>
          <Stack>
            <Text size="sm">Your edits are not saved, and will be lost.</Text>
            <Group justify="flex-end">
              <Button variant="default" onClick={onClose}>
                Discard edits
              </Button>
              <Button data-autofocus onClick={stay}>
                Keep editing
              </Button>
            </Group>
          </Stack>
        </Modal>
      )}
    </>
  );
}
