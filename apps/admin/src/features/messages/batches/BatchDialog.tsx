import { type ReactNode, useState } from 'react';
import { queryClient } from '../../../api/query-client.ts';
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
  function showProgress(batchId: string): void {
    setStep({ batchId });
    // Dropped and not only refreshed, or those just sent to would be offered again for a moment.
    void queryClient.resetQueries({ queryKey: ['guests', 'bulk-audience'] });
  }
  return 'batchId' in step ? (
    <ProgressDialog batchId={step.batchId} onSendAgain={setStep} onClose={onClose} />
  ) : (
    <ComposeDialog addressees={step} onRecorded={showProgress} onClose={onClose} />
  );
}
