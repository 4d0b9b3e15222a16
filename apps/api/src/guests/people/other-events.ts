import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { sql } from 'kysely';
import { guestInReach } from '../../core/reach.ts';
import { findGuests, requireGuest } from '../queries.ts';
import type { ListedGuest } from '../schemas.ts';

/** The same person's guests in the actor's other events, by date. */
export async function listOtherEvents(
  db: Db,
  actor: Actor,
  guestId: string,
): Promise<ListedGuest[]> {
  const { household_id } = await requireGuest(db, actor, 'guest.look_up', guestId);
  const others = await db
    .selectFrom('guest')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .select('guest.id')
    .where('guest.household_id', '=', household_id)
    .where('guest.id', '!=', guestId)
    .where(guestInReach(actor))
    .orderBy('event.starts_at')
    .execute();
  return findGuests(
    db,
    others.map(({ id }) => id),
  );
}

export interface LinkedEvent {
  token: string;
  title_en: string;
  title_bn: string | null;
  starts_at: string;
  time_zone: string | null;
}

/**
 * For a query on `guest` and the same person's `other` guest. Co-hosts can open their guests'
 * pages, so a page never links to an event that one of its co-hosts was not given.
 */
export const MAY_LINK_TO_OTHER = sql<boolean>`not exists (
  select admin_user_id from role_grant join admin_user on admin_user.id = admin_user_id
  where event_id = guest.event_id and role = 'co_host' and ended_at is null
  except select admin_user_id from role_grant where event_id = other.event_id
)`;

/**
 * For a query on `guest`: the events that their page links to, or null. For a person with no
 * other it costs one index probe.
 */
export const LINKED_EVENTS = sql<LinkedEvent[] | null>`(
  select json_agg(linked order by linked.starts_at)
  from guest as other, lateral (
    select title_en, title_bn, starts_at, time_zone,
      (select token from invitation where guest_id = other.id) as token
    from event
    where event.id = other.event_id and called_off_at is null
      and (select is_invited from guest_delivery where guest_id = other.id)
      and ${MAY_LINK_TO_OTHER}
    -- Keeps the planner from starting at the events.
    offset 0
  ) as linked
  where other.household_id = guest.household_id and other.event_id <> guest.event_id
)`.as('linked_events');
