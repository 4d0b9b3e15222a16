import { Modal } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { DiscardDialog } from '../../../ui/DiscardDialog.tsx';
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
      {isLeaving && (
        <DiscardDialog
          title="Close without sending?"
          discard="Discard edits"
          keep="Keep editing"
          onDiscard={onClose}
          onKeep={stay}
        >
          Your edits are not saved, and will be lost.
        </DiscardDialog>
      )}
    </>
  );
}
