import { useWindowEvent } from '@mantine/hooks';
import { type Blocker, useBlocker } from 'react-router';

/** Holds up Back, a link or a reload while a form has something to lose. */
export function useLeaving(isAtRisk: () => boolean): Blocker {
  useWindowEvent('beforeunload', (event) => isAtRisk() && event.preventDefault());
  return useBlocker(isAtRisk);
}
