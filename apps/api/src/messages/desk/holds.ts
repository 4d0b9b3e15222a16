import type { Actor, HandPurpose } from '@dawat/domain';
import { sql } from 'kysely';
import { type Context, inTransaction } from '../../core/context.ts';
import { requireGuest } from '../../guests/queries.ts';
import { THINKS_IT_OFF } from '../../guests/standing.ts';
import type { EventRow } from '../../wedding/events/queries.ts';
import { inShare, isDue } from './lists.ts';
import type { TurnRequest } from './schemas.ts';

/** The guest on the screen and those fetched ahead. */
const GUESTS_HELD = 3;
/** Long enough for a phone call, during which the page cannot renew it. */
const HOLD_MINUTES = 15;

/**
 * Holds the actor's next guests, and lets go of any others. A hold covers the person in every
 * event, since one message can invite them to several.
 */
export async function holdNextGuests(
  { db, clock }: Context,
  actor: Actor,
  event: EventRow,
  { purpose, share, current_guest_id }: TurnRequest,
): Promise<{ guestIds: string[]; left: number; is_back_on: boolean }> {
  const now = clock.now();
  await db.deleteFrom('desk_hold').where('held_until', '<=', now).execute();
  const { rows } = await sql<{ id: string; is_taken: boolean; is_back_on: boolean; left: number }>`
    select guest.id, count(*) over () as left, guest.household_id in (
        select household_id from desk_hold join guest on guest.id = guest_id
        where admin_user_id <> ${actor.id}
      ) as is_taken, ${purpose === 'change' ? THINKS_IT_OFF : sql`false`} is true as is_back_on
    from guest
    join invitation on invitation.guest_id = guest.id
    left join desk_skip on desk_skip.guest_id = guest.id
      and desk_skip.admin_user_id = ${actor.id} and desk_skip.purpose = ${purpose}
    where guest.event_id = ${event.id} and ${inShare(actor, share)}
      and ${isDue(event, purpose, now, current_guest_id)}
    order by is_taken, guest.id is distinct from ${current_guest_id ?? null}, skipped_at nulls first,
      is_back_on desc, guest.id not in (select guest_id from desk_hold), lower(guest.name), guest.id
    limit ${GUESTS_HELD}
  `.execute(db);
  // A turn has one wording, so its guests all need the same news.
  const { left = 0, is_back_on = false } = rows[0] ?? {};
  const guestIds = rows
    .filter((row) => !row.is_taken && row.is_back_on === is_back_on)
    .map(({ id }) => id);

  await db.deleteFrom('desk_hold').where('admin_user_id', '=', actor.id).execute();
  await sql`
    insert into desk_hold (guest_id, admin_user_id, held_until)
    select id, ${actor.id}, ${now}::timestamptz + make_interval(mins => ${HOLD_MINUTES})
    from guest where id = any(${guestIds}::uuid[])
    for key share skip locked
  `.execute(db);
  return { guestIds, left, is_back_on };
}

/** Sends a guest to the back of the actor's own list. */
export function skipGuest(
  context: Context,
  actor: Actor,
  guestId: string,
  purpose: HandPurpose,
): Promise<void> {
  return inTransaction(context, { invitationsOf: [guestId] }, async ({ db, clock }) => {
    await requireGuest(db, actor, 'guest.invite', guestId);
    const skipped_at = clock.now();
    await db
      .insertInto('desk_skip')
      .values({ guest_id: guestId, admin_user_id: actor.id, purpose, skipped_at })
      .onConflict((conflict) => conflict.constraint('desk_skip_pkey').doUpdateSet({ skipped_at }))
      .execute();
  });
}
