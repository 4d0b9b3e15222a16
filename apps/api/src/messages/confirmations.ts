import { randomUUID } from 'node:crypto';
import { type Db, prepare } from '@dawat/db';
import type { Locale } from '@dawat/domain';
import {
  bookConfirmation,
  enqueue,
  modeFor,
  OWN_TOKEN,
  PRIORITY,
  readMode,
  renewWaitingConfirmation,
  type Send,
} from '@dawat/worker';
import { sql } from 'kysely';
import type { Context } from '../core/context.ts';

/**
 * For a household's own new answers, in their transaction and with the link's invitations locked. One
 * mail tells of all the events of the link that was answered with, and carries that link, so that
 * answering never leads to more events. Without one, it is the first guest's own.
 */
export async function queueConfirmation(
  { db, clock, mail }: Context,
  changedIds: string[],
  locale: Locale,
  answeredWith?: string,
): Promise<void> {
  const now = clock.now();
  const guests = await findReaders(db, answeredWith ?? null, changedIds[0] ?? null, now);
  const [first] = guests;
  if (!first?.email || !guests.some(({ id }) => changedIds.includes(id))) return;
  const { token, event_id: eventId } = first;
  const guestIds = guests.map(({ id }) => id);
  const mode = modeFor(await readMode({ db, mail }), first);
  if (mode === 'without_mail') return;
  const rehearsal = mode === 'rehearsal';
  // One that still waits will tell this answer: no sender can claim it before the commit.
  if (await renewWaitingConfirmation(db, guestIds, rehearsal, { locale, token })) return;

  // Anyone can register many guests with a stranger's address, so those share one pace.
  const signUp = guests.find(({ source }) => source === 'self');
  const reader = signUp
    ? await hashMailbox(db, signUp.event_id, mailboxOf(first.email))
    : first.invitation_id;
  const series = `${reader}:confirmation:${rehearsal ? 'rehearsed' : 'real'}:`;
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
    [{ idempotencyKey: series + randomUUID(), locale, eventId, guestIds, token }],
    now,
  );
}

/** The link's guests who may be mailed, at events that are still to be held, in order of time. */
const findReaders = prepare((db, token: string | null, guestId: string | null, now: Date) =>
  db
    .selectFrom('link_guest')
    .innerJoinLateral(
      (eb) =>
        eb
          .selectFrom('guest')
          .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
          .select(['guest.id', 'invitation.id as invitation_id', 'event_id', 'email', 'source'])
          .whereRef('guest.id', '=', 'link_guest.guest_id')
          // Keeps each to a look-up by key.
          .limit(sql.lit(1))
          .as('guest'),
      (join) => join.onTrue(),
    )
    .innerJoin('event', 'event.id', 'guest.event_id')
    .selectAll('guest')
    .select(['link_guest.token', 'is_sample'])
    .where(sql<boolean>`link_guest.token = coalesce(
      ${token}::text, (select ${OWN_TOKEN} from guest where id = ${guestId})
    )`)
    .where(sql<boolean>`called_off_at is null and coalesce(ends_at, starts_at) > ${now}`)
    .where(sql<boolean>`(select exclusion is null from guest_exclusion where guest_id = guest.id)`)
    .orderBy('starts_at')
    .orderBy('event.id'),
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
