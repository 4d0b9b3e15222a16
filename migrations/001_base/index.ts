import { type Kysely, sql } from 'kysely';
import { guests } from './guests.ts';
import { mail } from './mail.ts';
import { people } from './people.ts';
import { wedding } from './wedding.ts';

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const area of [wedding, people, guests, mail]) await area.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop view guest_delivery, guest_exclusion;
    drop table outbox_mail, unsubscribe_token, suppression, sender, message_job, invitation, guest,
      guest_import, audit_entry, throttle, access_link, session, role_grant, admin_user, event,
      wedding;
    drop function address_hash, refuse_audit_change, is_filled;
  `.execute(db);
}
