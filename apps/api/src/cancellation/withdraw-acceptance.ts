import type { Locale } from '@dawat/domain';
import { queueConfirmation } from '../confirmations/queue-confirmation.ts';
import { type Context, inTransaction } from '../context.ts';
import { currentToken } from '../duplicates/current-token.ts';
import { markOpened } from '../opened/mark-opened.ts';
import { lockInvitation } from '../rsvp/queries.ts';

export function withdrawAcceptance(
  context: Context,
  token: string,
  chosen: Locale | undefined,
): Promise<void> {
  return inTransaction(context, async (tx) => {
    const { status, preferred_locale } = await lockInvitation(tx.db, token);
    if (status !== 'accepted') return;
    await tx.db
      .updateTable('invitation')
      .set({ status: 'cancelled', party_size: null, answered_at: tx.clock.now() })
      .where('token', '=', currentToken(token))
      .execute();
    await markOpened(tx, token);
    await queueConfirmation(tx, token, chosen ?? preferred_locale);
  });
}
