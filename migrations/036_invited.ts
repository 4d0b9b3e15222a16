import { type Kysely, type RawBuilder, sql } from 'kysely';

const IS_MARKED = sql`exists (
  select from hand_mark where invitation_id = invitation.id and purpose = 'invitation'
)`;

const INVITATION_MAIL = sql`
  from message_job
  where invitation_id = invitation.id and kind = 'invitation' and not rehearsal
    and coalesce(link_version = invitation.link_version, true)`;

const IS_MAILED = sql`exists (select ${INVITATION_MAIL} and status in ('sent', 'delivered'))`;
const IS_SELF = sql`(select source from guest where guest.id = invitation.guest_id) = 'self'`;

/** An answer shows that they know of the event, unless their link was replaced and not opened since. */
const HAS_ANSWERED = sql`invitation.status <> 'pending'
  and (invitation.link_version = 1 or invitation.opened_at is not null)`;

/** `is_invited` is the one definition of "invited", and `delivery` says more of the same. */
export async function up(db: Kysely<unknown>): Promise<void> {
  const delivery = deliveryWhere(sql`${IS_MARKED} or ${HAS_ANSWERED} and not ${IS_SELF}`);
  await sql`
    create or replace view guest_delivery as
      select invitation.guest_id, ${delivery} as delivery,
        ${IS_MARKED} and not ${IS_MAILED} as is_marked_sent,
        ${HAS_ANSWERED} or ${delivery} in ('invited', 'not_needed') as is_invited
      from invitation;
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop view guest_delivery;
    create view guest_delivery as
      select invitation.guest_id, ${deliveryWhere(IS_MARKED)} as delivery,
        ${IS_MARKED} and not ${IS_MAILED} as is_marked_sent
      from invitation;
  `.execute(db);
}

function deliveryWhere(isInvitedOtherwise: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`(
    select case
      when bool_or(status in ('sent', 'delivered')) or ${isInvitedOtherwise} then 'invited'
      when bool_or(status in ('queued', 'sending')) then 'waiting'
      when bool_or(status in ('failed', 'bounced')) then 'failed'
      when ${IS_SELF} then 'not_needed'
      else 'not_invited'
    end
    ${INVITATION_MAIL}
  )`;
}
