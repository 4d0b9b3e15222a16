import { type Kysely, type RawBuilder, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- Recognises the form that made a self-registered guest, when it is sent again.
    alter table invitation add column form_hash bytea;
    create index invitation_by_form on invitation (form_hash) where form_hash is not null;

    ${guestDelivery(sql`
      case (select source from guest where guest.id = invitation.guest_id)
        when 'self' then 'not_needed' else 'not_invited'
      end`)}
  `.execute(db);
}

/** Keeps the self-registered guests, who then read as not yet invited. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table invitation drop column form_hash;
    ${guestDelivery(sql`'not_invited'`)}
  `.execute(db);
}

function guestDelivery(withoutMail: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`
    create or replace view guest_delivery as
      select invitation.guest_id, (
        select case
          when bool_or(status in ('sent', 'delivered')) then 'invited'
          when bool_or(status in ('queued', 'sending')) then 'waiting'
          when bool_or(status in ('failed', 'bounced')) then 'failed'
          else ${withoutMail}
        end
        from message_job
        where invitation_id = invitation.id and kind = 'invitation' and not rehearsal
      ) as delivery
      from invitation;
  `;
}
