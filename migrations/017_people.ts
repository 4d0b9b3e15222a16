import { type Kysely, type RawBuilder, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create unique index guest_once_per_event on guest (person_id, event_id);

    -- A mail whose link has since been replaced invites nobody.
    ${guestDelivery(sql`coalesce(link_version = invitation.link_version, true)`)}
  `.execute(db);
}

/** A guest whose link was replaced reads as invited again. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop index guest_once_per_event;
    ${guestDelivery(sql`true`)}
  `.execute(db);
}

function guestDelivery(mailCounts: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`
    create or replace view guest_delivery as
      select invitation.guest_id, (
        select case
          when bool_or(status in ('sent', 'delivered')) then 'invited'
          when bool_or(status in ('queued', 'sending')) then 'waiting'
          when bool_or(status in ('failed', 'bounced')) then 'failed'
          when (select source from guest where guest.id = invitation.guest_id) = 'self' then 'not_needed'
          else 'not_invited'
        end
        from message_job
        where invitation_id = invitation.id and kind = 'invitation' and not rehearsal and ${mailCounts}
      ) as delivery
      from invitation;
  `;
}
