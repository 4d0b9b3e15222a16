import { type Actor, eventsInReach, inviterInReach } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

/** A condition that keeps a list within the actor's events. `column` holds an event's id. */
export function inReach(actor: Actor, column: `${string}.${string}`): RawBuilder<boolean> {
  const eventIds = eventsInReach(actor);
  return eventIds ? sql`${sql.ref(column)} = any(${eventIds}::uuid[])` : sql`true`;
}

/** As `inReach`, for a query on `guest`. It also keeps an inviter to their own guests. */
export function guestInReach(actor: Actor): RawBuilder<boolean> {
  const inviterId = inviterInReach(actor);
  return inviterId ? sql`guest.inviter_id = ${inviterId}` : inReach(actor, 'guest.event_id');
}

/** For a query on `guest`: those of one event or of all, within the reach of an actor or of anyone. */
export function guestInScope(eventId?: string, actor?: Actor): RawBuilder<boolean> {
  const inEvent = eventId ? sql`guest.event_id = ${eventId}` : sql`true`;
  return sql`${inEvent} and ${actor ? guestInReach(actor) : sql`true`}`;
}
