import { randomUUID } from 'node:crypto';
import type { Locale } from '@dawat/domain';
import { enqueue, isRehearsal, PRIORITY, type Send } from '@dawat/worker';
import type { Context } from '../context.ts';
import { mailboxOf } from '../open-rsvp/allowances.ts';
import { bookConfirmation } from './pace.ts';
import { findReader, hashMailbox, renewWaitingConfirmation } from './queries.ts';

/** For a guest's own new answer, in its transaction and with the invitation locked. */
export async function queueConfirmation(
  { db, clock, mail }: Context,
  invitationId: string,
  locale: Locale,
): Promise<void> {
  const [guest] = await findReader(db, invitationId);
  if (!guest?.email) return;
  const { link_version, event_id: eventId } = guest;
  const rehearsal = isRehearsal(mail, guest);
  // One that still waits will tell this answer: no sender can claim it before the commit.
  if (await renewWaitingConfirmation(db, invitationId, rehearsal, { locale, link_version })) return;

  // Anyone can register many guests with a stranger's address, so those share one pace.
  const reader =
    guest.source === 'self' ? await hashMailbox(db, eventId, mailboxOf(guest.email)) : invitationId;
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
  const invitation = { id: invitationId, linkVersion: link_version };
  await enqueue(db, send, [{ idempotencyKey: series + randomUUID(), locale, invitation }], now);
}
