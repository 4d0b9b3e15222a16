import { cancellationState, type Locale } from '@dawat/domain';
import { type Context, inTransaction } from '../context.ts';
import type { Invitation } from '../guest-pages/invitation.ts';
import { lockInvitation } from '../rsvp/queries.ts';
import { saveRsvp } from '../rsvp/save-rsvp.ts';

/** Withdraws it if that may still be done, and gives the invitation as it then stands. */
export function withdrawAcceptance(
  context: Context,
  token: string,
  chosen: Locale | undefined,
): Promise<Invitation> {
  return inTransaction(context, async (tx) => {
    const invitation = await lockInvitation(tx.db, token);
    if (cancellationState(invitation, tx.clock.now()) !== 'asking') return invitation;
    const { message, answers, preferred_locale } = invitation;
    const withdrawn = { status: 'cancelled', party_size: null, message, answers } as const;
    await saveRsvp(tx, invitation, withdrawn, chosen ?? preferred_locale);
    return { ...invitation, ...withdrawn };
  });
}
