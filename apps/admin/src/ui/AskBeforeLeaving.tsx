import { useWindowEvent } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { useBlocker } from 'react-router';
import { DiscardDialog, type DiscardWords } from './DiscardDialog.tsx';

interface Props {
  words?: DiscardWords;
  onDiscard?: () => void;
}

/**
 * Holds up Back, a link or a reload. Mount it only while there is something to lose: the router
 * heeds its newest blocker alone, so an idle one would hide another.
 */
export function AskBeforeLeaving({ words, onDiscard }: Props): ReactNode {
  useWindowEvent('beforeunload', (event) => event.preventDefault());
  const leaving = useBlocker(true);
  if (leaving.state !== 'blocked') return null;
  return (
    <DiscardDialog
      title="Leave without saving?"
      {...words}
      onDiscard={() => {
        leaving.proceed();
        onDiscard?.();
      }}
      onKeep={leaving.reset}
    />
  );
}
