import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import type { Locale } from '@dawat/domain';
import { enqueue, isRehearsal, PRIORITY, type Send } from '@dawat/worker';
import { sql } from 'kysely';
import type { Context } from '../context.ts';
import { currentToken } from '../duplicates/current-token.ts';
import { mailboxOf } from '../open-rsvp/allowances.ts';
import { bookConfirmation } from './pace.ts';

/** For a guest's own new answer, in its transaction and with the invitation locked. */
export async function queueConfirmation(
  { db, clock, mail }: Context,
  token: string,
  locale: Locale,
): Promise<void> {
  const guest = await db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .select(['invitation.id', 'link_version', 'event_id', 'email', 'source', 'is_sample'])
    .where('token', '=', currentToken(token))
    .where(sql<boolean>`(select exclusion is null from guest_exclusion where guest_id = guest.id)`)
    .executeTakeFirst();
  if (!guest?.email) return;
  const { id, link_version, event_id: eventId } = guest;
  const rehearsal = isRehearsal(mail, guest);

  // One that still waits will tell this answer: no sender can claim it before the commit.
  const { numUpdatedRows } = await db
    .updateTable('message_job')
    .set({ locale, link_version })
    .where('invitation_id', '=', id)
    .where('kind', '=', 'confirmation')
    .where('status', '=', 'queued')
    .where('rehearsal', '=', rehearsal)
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) return;

  // Anyone can register many guests with a stranger's address, so those share one pace.
  const reader = guest.source === 'self' ? await hashMailbox(db, eventId, guest.email) : id;
  const series = `${reader}:confirmation:${rehearsal ? 'rehearsed' : 'real'}:`;
  const now = clock.now();
  const send: Send = {
    eventId,
    kind: 'confirmation',
    priority: PRIORITY.awaited,
    rehearsal,
    overrideQuietHours: true,
    runAt: await bookConfirmation(db, series, now),
  };
  const invitation = { id, linkVersion: link_version };
  await enqueue(db, send, [{ idempotencyKey: series + randomUUID(), locale, invitation }], now);
}

async function hashMailbox(db: Db, eventId: string, email: string): Promise<string> {
  const { hash } = await db
    .selectFrom('wedding')
    .select(sql<Buffer>`address_hash(address_key, ${eventId + mailboxOf(email)})`.as('hash'))
    .executeTakeFirstOrThrow();
  return hash.toString('hex');
}
