import { type ReactNode, useState } from 'react';
import type { Addressees } from './addressees.ts';
import { ComposeDialog } from './ComposeDialog.tsx';
import type { Edits } from './edits.ts';
import { ProgressDialog } from './ProgressDialog.tsx';

interface Props {
  /** Read once, when it opens: each opening is a new batch. */
  start: Addressees | { batchId: string };
  earlierEdits?: Edits;
  onRecorded?: (batchId: string, edits: Edits) => void;
  onClose: () => void;
}

/** The composer leads to the progress, which may lead to a new composer for those who failed. */
export function BatchDialog({ start, earlierEdits, onRecorded, onClose }: Props): ReactNode {
  const [step, setStep] = useState(start);
  return 'batchId' in step ? (
    <ProgressDialog batchId={step.batchId} onSendAgain={setStep} onClose={onClose} />
  ) : (
    <ComposeDialog
      addressees={step}
      earlierEdits={earlierEdits}
      onRecorded={(batchId, edits) => {
        setStep({ batchId });
        onRecorded?.(batchId, edits);
      }}
      onClose={onClose}
    />
  );
}
