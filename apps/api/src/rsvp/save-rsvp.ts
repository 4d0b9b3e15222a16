import { isDeepStrictEqual } from 'node:util';
import type { Locale } from '@dawat/domain';
import { queueConfirmation } from '../confirmations/queue-confirmation.ts';
import type { Context } from '../context.ts';
import type { Invitation } from '../guest-pages/invitation.ts';
import { markOpened } from '../opened/mark-opened.ts';
import { type StoredRsvp, writeRsvp } from './queries.ts';

/** Saves a guest's own checked answer to a locked invitation. The same one again changes nothing. */
export async function saveRsvp(
  tx: Context,
  invitation: Invitation,
  rsvp: StoredRsvp,
  locale: Locale,
): Promise<void> {
  const { status, party_size, message, answers } = invitation;
  // A browser with no script has not said so yet.
  if (!invitation.opened_at) await markOpened(tx, invitation.token);
  if (isDeepStrictEqual(rsvp, { status, party_size, message, answers })) return;
  await writeRsvp(tx.db, invitation, rsvp, tx.clock.now());
  // The mail tells only these two, so a new note to the hosts would repeat it.
  if (rsvp.status !== status || rsvp.party_size !== party_size) {
    await queueConfirmation(tx, invitation.invitation_id, locale);
  }
}
