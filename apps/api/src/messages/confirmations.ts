import { randomUUID } from 'node:crypto';
import { type Db, prepare } from '@dawat/db';
import type { Locale } from '@dawat/domain';
import {
  bookConfirmation,
  enqueue,
  isRehearsal,
  OWN_TOKEN,
  PRIORITY,
  renewWaitingConfirmation,
  type Send,
} from '@dawat/worker';
import { sql } from 'kysely';
import type { Context } from '../core/context.ts';

/**
 * For a guest's own new answer, in its transaction and with the invitation locked. It carries the
 * link that was answered with, so that answering never leads to more events.
 */
export async function queueConfirmation(
  tx: Context,
  guestIds: string[],
  locale: Locale,
  token?: string,
): Promise<void> {
  for (const guestId of guestIds) await queueForGuest(tx, guestId, locale, token);
}

async function queueForGuest(
  { db, clock, mail }: Context,
  guestId: string,
  locale: Locale,
  answeredWith?: string,
): Promise<void> {
  const [guest] = await findReader(db, guestId);
  if (!guest?.email) return;
  const { invitation_id: invitationId, event_id: eventId } = guest;
  const token = answeredWith ?? guest.token;
  const rehearsal = isRehearsal(mail, guest);
  // One that still waits will tell this answer: no sender can claim it before the commit.
  if (await renewWaitingConfirmation(db, guestId, rehearsal, { locale, token })) return;

  // Anyone can register many guests with a stranger's address, so those share one pace.
  const reader =
    guest.source === 'self' ? await hashMailbox(db, eventId, mailboxOf(guest.email)) : invitationId;
  const series = `${reader}:confirmation:${rehearsal ? 'rehearsed' : 'real'}:`;
  const now = clock.now();
  const send: Send = {
    kind: 'confirmation',
    priority: PRIORITY.awaited,
    rehearsal,
    overrideQuietHours: true,
    runAt: await bookConfirmation(db, series, now),
  };
  await enqueue(
    db,
    send,
    [{ idempotencyKey: series + randomUUID(), locale, eventId, guestIds: [guestId], token }],
    now,
  );
}

/** The guest, if they may be mailed. */
export const findReader = prepare((db, guestId: string) =>
  db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .select([
      'invitation.id as invitation_id',
      'event_id',
      'email',
      'source',
      'is_sample',
      OWN_TOKEN.as('token'),
    ])
    .where('guest.id', '=', guestId)
    .where(sql<boolean>`(select exclusion is null from guest_exclusion where guest_id = guest.id)`),
);

/** Keyed like a suppression's hash, so that a job's key gives no address away. */
async function hashMailbox(db: Db, eventId: string, mailbox: string): Promise<string> {
  const { hash } = await db
    .selectFrom('wedding')
    .select(sql<Buffer>`address_hash(address_key, ${eventId + mailbox})`.as('hash'))
    .executeTakeFirstOrThrow();
  return hash.toString('hex');
}

/** Spellings that usually reach one mailbox, with dots or a `+tag`, count as one. */
export function mailboxOf(email: string): string {
  return email.replace(/\+.*(?=@)/, '').replaceAll('.', '');
}
