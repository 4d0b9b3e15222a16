import { isDeepStrictEqual } from 'node:util';
import { type Locale, type Rsvp, readRsvp, type TypedRsvp, takesAnswers } from '@dawat/domain';
import type { RsvpRefusal } from '@dawat/render';
import { queueConfirmation } from '../confirmations/queue-confirmation.ts';
import { type Context, inTransaction } from '../context.ts';
import type { Invitation } from '../guest-pages/invitation.ts';
import { checkRoom, holdRoom } from '../open-rsvp/capacity.ts';
import { markOpened } from '../opened/mark-opened.ts';
import { lockInvitation, writeRsvp } from './queries.ts';

/** Saves the answer of the guest who holds the token, or says why not. */
export function recordRsvp(
  context: Context,
  token: string,
  typed: TypedRsvp,
  chosen?: Locale,
): Promise<{ invitation: Invitation; refusal: RsvpRefusal | null }> {
  return inTransaction(context, async (tx) => {
    const room = await holdRoom(tx.db, token);
    const invitation = await lockInvitation(tx.db, token);
    if (!takesAnswers(invitation, tx.clock.now())) {
      return { invitation, refusal: { reason: 'closed' } };
    }
    const locale = chosen ?? invitation.preferred_locale;
    const rsvp = readRsvp(typed, invitation, locale);
    if (Array.isArray(rsvp)) {
      return { invitation, refusal: { reason: 'invalid', errors: rsvp, typed } };
    }
    const noRoom = checkRoom(rsvp.party_size, room, locale);
    if (noRoom) return { invitation, refusal: { reason: 'invalid', errors: [noRoom], typed } };
    await markOpened(tx, token);
    await saveRsvp(tx, invitation, rsvp, locale);
    return { invitation, refusal: null };
  });
}

/** Saves a checked answer to a locked invitation. The same answer again changes nothing. */
async function saveRsvp(
  tx: Context,
  invitation: Invitation,
  rsvp: Rsvp,
  locale: Locale,
): Promise<void> {
  const { status, party_size, message, answers } = invitation;
  if (isDeepStrictEqual(rsvp, { status, party_size, message, answers })) return;
  await writeRsvp(tx.db, invitation, rsvp, tx.clock.now());
  // The mail tells only these two, so a new note to the hosts would repeat it.
  if (rsvp.status !== status || rsvp.party_size !== party_size) {
    await queueConfirmation(tx, invitation.token, locale);
  }
}
