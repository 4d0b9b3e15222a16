import type { Context } from '../context.ts';
import type { Invitation } from '../guest-pages/queries.ts';

export async function withdrawAcceptance(
  { db, clock }: Context,
  { token }: Invitation,
): Promise<void> {
  await db
    .updateTable('invitation')
    .set({ status: 'cancelled', party_size: null, answered_at: clock.now() })
    .where('token', '=', token)
    .where('status', '=', 'accepted')
    .execute();
}
