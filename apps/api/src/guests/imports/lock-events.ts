import type { Db } from '@dawat/db';
import type { Actor, Permission } from '@dawat/domain';
import { requireEvent } from '../../wedding/events/queries.ts';

/** In the order of their ids, so that two callers cannot each hold what the other waits for. */
export async function lockEvents(
  db: Db,
  actor: Actor,
  permission: Permission,
  eventIds: string[],
): Promise<void> {
  for (const eventId of eventIds.toSorted()) {
    await requireEvent(db, actor, permission, eventId, 'exclusive');
  }
}
