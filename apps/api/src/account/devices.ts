import { type Db, hashToken } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';

export function signOutOtherDevices(
  context: Context,
  actor: Actor,
  sessionToken: string,
): Promise<void> {
  return inTransaction(context, async (tx) => {
    await endSessionsOf(tx.db, actor.id, sessionToken);
    await recordAudit(tx, actor, { action: 'session.others_ended' });
  });
}

export async function endSessionsOf(db: Db, adminUserId: string, keptToken = ''): Promise<void> {
  await db
    .deleteFrom('session')
    .where('admin_user_id', '=', adminUserId)
    .where('token_hash', '!=', hashToken(keptToken))
    .execute();
}
