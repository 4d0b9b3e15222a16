import { oneAtATime } from '@dawat/domain';
import { releaseFileMemory } from '@dawat/guest-files';

/** Collecting holds up guests' pages for a moment, so it waits until the room is needed. */
const MOST_LEFT_BYTES = 185 * 2 ** 20;

const inTurn = oneAtATime();

/**
 * For work that takes tens of megabytes, of which a small server has room for one at a time.
 * Call it outside any transaction, and never from work that already has its turn.
 */
export function asHeavyWork<Result>(
  kind: 'sheet' | 'card' | 'print',
  work: () => Promise<Result>,
): Promise<Result> {
  return inTurn(async () => {
    if (kind !== 'sheet') await releaseFileMemory();
    collectGarbage();
    return work();
  });
}

/** Node cannot know that a child process or sharp is about to need what the last work left behind. */
function collectGarbage(): void {
  if (process.memoryUsage.rss() < MOST_LEFT_BYTES) return;
  // Only the second gives the emptied pages back, and Node 20 knows only the first.
  globalThis.gc?.();
  globalThis.gc?.({ type: 'major', execution: 'sync', flavor: 'last-resort' });
}
