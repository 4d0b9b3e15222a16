import type { GuestSheet, ReadOptions } from './read-guests.ts';
import { runInThread } from './thread/run.ts';

/** The guests in a file of any format. Refuses a file that cannot be used. */
export function readGuestFile(file: Uint8Array, options: ReadOptions): Promise<GuestSheet> {
  return runInThread('read', file, options);
}
