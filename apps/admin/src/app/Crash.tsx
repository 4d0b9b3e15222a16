import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Doorway } from '../ui/Doorway.tsx';

/** Most often a screen's code could not be fetched: the network dropped, or Dawat was upgraded. */
export function Crash(): ReactNode {
  return (
    <Doorway title="This screen did not load" description="Everything that you saved is safe.">
      <Button onClick={() => window.location.reload()}>Reload</Button>
    </Doorway>
  );
}
