import type { Actor } from '@dawat/domain';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { endSessionsOf } from '../session/sessions.ts';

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
