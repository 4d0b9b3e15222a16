import { type Actor, eventsInReach } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

/** A condition that keeps a list within the actor's events. `column` holds an event's id. */
export function inReach(actor: Actor, column: `${string}.${string}`): RawBuilder<boolean> {
  const eventIds = eventsInReach(actor);
  return eventIds ? sql`${sql.ref(column)} = any(${eventIds}::uuid[])` : sql`true`;
}
