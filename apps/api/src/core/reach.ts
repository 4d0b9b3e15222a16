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

/** For a query on `household`: an inviter's own, or those on a co-host's lists. Never a deleted one. */
export function householdInReach(actor: Actor): RawBuilder<boolean> {
  const isLive = sql<boolean>`household.deletion_id is null`;
  if (inviterInReach(actor)) return sql`${isLive} and household.inviter_id = ${actor.id}`;
  if (!eventsInReach(actor)) return isLive;
  return sql`(household.id in (select household_id from guest where ${guestInReach(actor)})) is true`;
}

/** For a list of what outlasts its guests, such as mail: none of a deleted event's. */
export function isOfLiveEvent(column: `${string}.${string}`): RawBuilder<boolean> {
  return sql`${sql.ref(column)} <> all(array(select id from event where deletion_id is not null))`;
}
