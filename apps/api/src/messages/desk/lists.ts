import { INVITED_AT, IS_INVITED } from '@dawat/db';
import { type Actor, type HandPurpose, needsHosts } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import { guestInReach } from '../../core/reach.ts';
import { IS_NOT_YET_TOLD } from '../../guests/standing.ts';
import { DAYS_TO_ANSWER } from '../../guests/to-do.ts';
import { type EventRow, listEvents } from '../../wedding/events/queries.ts';
import type { DeskEvent, Share, Turn } from './schemas.ts';

type Condition = RawBuilder<boolean>;

/** The actor's events, with how many guests are left on each of their lists. */
export async function listDeskEvents(
  { db, clock }: Context,
  actor: Actor,
  share?: Share,
): Promise<DeskEvent[]> {
  const countLeft = async (event: EventRow): Promise<DeskEvent> => {
    const count = (purpose: HandPurpose): RawBuilder<number> =>
      sql`count(*) filter (where ${isDue(event, purpose, clock.now())})`;
    const left = await db
      .selectFrom('guest')
      .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
      .select([
        count('invitation').as('invitation'),
        count('chase').as('chase'),
        count('change').as('change'),
      ])
      .where('guest.event_id', '=', event.id)
      .where(inShare(actor, share))
      .executeTakeFirstOrThrow();
    return { ...event, left };
  };
  return Promise.all((await listEvents(db, actor)).map(countLeft));
}

export function obstacleTo(event: EventRow, purpose: HandPurpose): Turn['obstacle'] {
  if (event.called_off_at && purpose !== 'change') return 'event_called_off';
  return needsHosts(event) ? 'needs_hosts' : null;
}

export function inShare(actor: Actor, share: Share = 'anyone'): Condition {
  const shares: Record<Share, Condition> = {
    mine: sql`guest.inviter_id = ${actor.id}`,
    unassigned: sql`guest.inviter_id is null`,
    anyone: sql`true`,
  };
  return sql`${guestInReach(actor)} and ${shares[share]}`;
}

/**
 * For a query on `guest` and `invitation`: whether they are on a list. An answer takes a guest
 * off it, but not the current one, whose call has yet to be recorded.
 */
export function isDue(
  event: EventRow,
  purpose: HandPurpose,
  now: Date,
  currentId: string | null = null,
): Condition {
  if (obstacleTo(event, purpose)) return sql`false`;
  const isCurrent = sql`guest.id is not distinct from ${currentId}`;
  switch (purpose) {
    case 'invitation':
      return sql`((select delivery in ('not_invited', 'failed') and not is_invited from guest_delivery where guest_id = guest.id)
        or ${isCurrent} and invitation.status <> 'pending' and guest.source <> 'self' and ${INVITED_AT} is null)`;
    case 'chase':
      if (now >= event.starts_at) return sql`false`;
      return sql`(invitation.status = 'pending' or ${isCurrent}) and ${IS_INVITED}
        and not ${isMarkedSince('chase', sql`${now}::timestamptz - make_interval(days => ${DAYS_TO_ANSWER})`)}`;
    case 'change':
      return IS_NOT_YET_TOLD;
  }
}

function isMarkedSince(purpose: HandPurpose, since: RawBuilder<Date>): Condition {
  return sql`exists (
    select from hand_mark
    where invitation_id = invitation.id and purpose = ${purpose} and marked_at >= ${since}
  )`;
}
