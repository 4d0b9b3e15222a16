import { type ReactNode, useState } from 'react';
import type { Addressees } from './addressees.ts';
import { ComposeDialog } from './ComposeDialog.tsx';
import type { Edits } from './edits.ts';
import { ProgressDialog } from './ProgressDialog.tsx';

interface Props {
  /** Read once, when it opens: each opening is a new batch. */
  start: Addressees | { batchId: string };
  /** These two are for the batch that it starts with, not for a new one to those who failed. */
  earlierEdits?: Edits;
  onRecorded?: (batchId: string, edits: Edits) => void;
  onClose: () => void;
}

/** The composer leads to the progress, which may lead to a new composer for those who failed. */
export function BatchDialog({ start, earlierEdits, onRecorded, onClose }: Props): ReactNode {
  const [step, setStep] = useState(start);
  const [isRetry, setRetry] = useState(false);
  function sendAgain(failed: Addressees): void {
    setRetry(true);
    setStep(failed);
  }
  return 'batchId' in step ? (
    <ProgressDialog batchId={step.batchId} onSendAgain={sendAgain} onClose={onClose} />
  ) : (
    <ComposeDialog
      addressees={step}
      earlierEdits={isRetry ? undefined : earlierEdits}
      onRecorded={(batchId, edits) => {
        setStep({ batchId });
        if (!isRetry) onRecorded?.(batchId, edits);
      }}
      onClose={onClose}
    />
  );
}
