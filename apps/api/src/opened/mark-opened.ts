import type { Context } from '../context.ts';
import { currentToken } from '../duplicates/current-token.ts';

/** Keeps the first time. */
export async function markOpened({ db, clock }: Context, token: string): Promise<void> {
  await db
    .updateTable('invitation')
    .set({ opened_at: clock.now() })
    .where('token', '=', currentToken(token))
    .where('opened_at', 'is', null)
    .execute();
}
