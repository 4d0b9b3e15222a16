import { type Db, prepare } from '@dawat/db';
import type { Locale } from '@dawat/domain';
import { sql } from 'kysely';

/** The invitation's guest, if they may be mailed. */
export const findReader = prepare((db, invitationId: string) =>
  db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .select(['link_version', 'event_id', 'email', 'source', 'is_sample'])
    .where('invitation.id', '=', invitationId)
    .where(sql<boolean>`(select exclusion is null from guest_exclusion where guest_id = guest.id)`),
);

/** Brings a confirmation that still waits up to date, and says whether there was one. */
export async function renewWaitingConfirmation(
  db: Db,
  invitationId: string,
  rehearsal: boolean,
  values: { locale: Locale; link_version: number },
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('message_job')
    .set(values)
    .where('invitation_id', '=', invitationId)
    .where('kind', '=', 'confirmation')
    .where('status', '=', 'queued')
    .where('rehearsal', '=', rehearsal)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Keyed like a suppression's hash, so that a job's key gives no address away. */
export async function hashMailbox(db: Db, eventId: string, mailbox: string): Promise<string> {
  const { hash } = await db
    .selectFrom('wedding')
    .select(sql<Buffer>`address_hash(address_key, ${eventId + mailbox})`.as('hash'))
    .executeTakeFirstOrThrow();
  return hash.toString('hex');
}
