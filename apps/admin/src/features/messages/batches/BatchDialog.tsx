import { type ReactNode, useState } from 'react';
import type { Addressees } from './addressees.ts';
import { ComposeDialog } from './ComposeDialog.tsx';
import { ProgressDialog } from './ProgressDialog.tsx';

interface Props {
  /** Read once, when it opens: each opening is a new batch. */
  start: Addressees | { batchId: string };
  onClose: () => void;
}

/** The composer leads to the progress, which may lead to a new composer for those it did not reach. */
export function BatchDialog({ start, onClose }: Props): ReactNode {
  const [step, setStep] = useState(start);
  return 'batchId' in step ? (
    <ProgressDialog batchId={step.batchId} onSendAgain={setStep} onClose={onClose} />
  ) : (
    <ComposeDialog
      addressees={step}
      onRecorded={(batchId) => setStep({ batchId })}
      onClose={onClose}
    />
  );
}
