import { type Locale, readRsvp, type TypedRsvp, takesAnswers } from '@dawat/domain';
import type { RsvpRefusal } from '@dawat/render';
import { type Context, inTransaction } from '../context.ts';
import type { Invitation } from '../guest-pages/invitation.ts';
import { checkRoom, holdRoom } from '../open-rsvp/capacity.ts';
import { lockInvitation } from './queries.ts';
import { saveRsvp } from './save-rsvp.ts';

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
    if (!takesAnswers(invitation, tx.clock.now(), invitation.invited_at)) {
      return { invitation, refusal: { reason: 'closed' } };
    }
    const locale = chosen ?? invitation.preferred_locale;
    const rsvp = readRsvp(typed, invitation, locale);
    if (Array.isArray(rsvp)) {
      return { invitation, refusal: { reason: 'invalid', errors: rsvp, typed } };
    }
    const noRoom = checkRoom(rsvp.party_size, room, locale);
    if (noRoom) return { invitation, refusal: { reason: 'invalid', errors: [noRoom], typed } };
    await saveRsvp(tx, invitation, rsvp, locale);
    return { invitation, refusal: null };
  });
}
