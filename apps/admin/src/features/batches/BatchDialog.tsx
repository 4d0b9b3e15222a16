import { type ReactNode, useState } from 'react';
import { type Audience, ComposeDialog } from './ComposeDialog.tsx';
import { ProgressDialog } from './ProgressDialog.tsx';

interface Props {
  start: Audience | { batchId: string };
  onRecorded?: (batchId: string) => void;
  onClose: () => void;
}

/** The composer leads to the progress, which may lead to a new composer for those who failed. */
export function BatchDialog({ start, onRecorded, onClose }: Props): ReactNode {
  const [step, setStep] = useState(start);
  return 'batchId' in step ? (
    <ProgressDialog batchId={step.batchId} onSendAgain={setStep} onClose={onClose} />
  ) : (
    <ComposeDialog
      audience={step}
      onRecorded={(batchId) => {
        setStep({ batchId });
        onRecorded?.(batchId);
      }}
      onClose={onClose}
    />
  );
}
