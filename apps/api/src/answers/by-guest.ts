import { isDeepStrictEqual } from 'node:util';
import {
  cancellationState,
  type Locale,
  readRsvp,
  type TypedRsvp,
  takesAnswers,
} from '@dawat/domain';
import type { RsvpRefusal } from '@dawat/render';
import { type Context, inTransaction } from '../core/context.ts';
import { markOpened } from '../guests/invitations.ts';
import { queueConfirmation } from '../messages/confirmations.ts';
import { checkRoom, findRoom } from './capacity.ts';
import { type Invitation, locksOfLink, requireInvitation } from './invitation.ts';
import { type StoredRsvp, writeRsvp } from './queries.ts';

/** Saves the answer of the guest who holds the token, or says why not. */
export async function recordRsvp(
  context: Context,
  token: string,
  typed: TypedRsvp,
  chosen?: Locale,
): Promise<{ invitation: Invitation; refusal: RsvpRefusal | null }> {
  return inTransaction(context, await locksOfLink(context.db, token), async (tx) => {
    const invitation = await requireInvitation(tx.db, token);
    if (!takesAnswers(invitation, tx.clock.now(), invitation.invited_at)) {
      return { invitation, refusal: { reason: 'closed' } };
    }
    const locale = chosen ?? invitation.preferred_locale;
    const rsvp = readRsvp(typed, invitation, locale);
    if (Array.isArray(rsvp)) {
      return { invitation, refusal: { reason: 'invalid', errors: rsvp, typed } };
    }
    const noRoom = checkRoom(rsvp.party_size, await findRoom(tx.db, invitation), locale);
    if (noRoom) return { invitation, refusal: { reason: 'invalid', errors: [noRoom], typed } };
    await saveRsvp(tx, invitation, rsvp, locale);
    return { invitation, refusal: null };
  });
}

/** Withdraws it if that may still be done, and gives the invitation as it then stands. */
export async function withdrawAcceptance(
  context: Context,
  token: string,
  chosen: Locale | undefined,
): Promise<Invitation> {
  return inTransaction(context, await locksOfLink(context.db, token), async (tx) => {
    const invitation = await requireInvitation(tx.db, token);
    if (cancellationState(invitation, tx.clock.now()) !== 'asking') return invitation;
    const { message, answers, preferred_locale } = invitation;
    const withdrawn = { status: 'cancelled', party_size: null, message, answers } as const;
    await saveRsvp(tx, invitation, withdrawn, chosen ?? preferred_locale);
    return { ...invitation, ...withdrawn };
  });
}

/** Saves a guest's own checked answer to a locked invitation. The same one again changes nothing. */
async function saveRsvp(
  tx: Context,
  invitation: Invitation,
  rsvp: StoredRsvp,
  locale: Locale,
): Promise<void> {
  const { status, party_size, message, answers } = invitation;
  // A browser with no script has not said so yet.
  if (!invitation.opened_at) await markOpened(tx, invitation.page_token);
  if (isDeepStrictEqual(rsvp, { status, party_size, message, answers })) return;
  await writeRsvp(tx.db, invitation, rsvp, tx.clock.now());
  // The mail tells only these two, so a new note to the hosts would repeat it.
  if (rsvp.status !== status || rsvp.party_size !== party_size) {
    await queueConfirmation(tx, invitation.invitation_id, locale, invitation.token);
  }
}
