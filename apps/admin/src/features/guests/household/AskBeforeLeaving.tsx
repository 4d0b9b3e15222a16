import type { ReactNode } from 'react';
import { DiscardDialog } from '../../../ui/DiscardDialog.tsx';
import { useLeaving } from '../../../ui/use-leaving.ts';

interface Props {
  hasUnsaved: () => boolean;
  onClose: () => void;
}

export function AskBeforeLeaving({ hasUnsaved, onClose }: Props): ReactNode {
  const leaving = useLeaving(hasUnsaved);
  if (leaving.state !== 'blocked') return null;
  return (
    <DiscardDialog
      title="Leave without saving?"
      discard="Discard changes"
      keep="Keep editing"
      onDiscard={() => {
        leaving.proceed();
        onClose();
      }}
      onKeep={leaving.reset}
    >
      What you have changed here will be lost.
    </DiscardDialog>
  );
}
