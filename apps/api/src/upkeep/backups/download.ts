import type { Readable } from 'node:stream';
import { type Actor, authorize } from '@dawat/domain';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import type { BackupTools } from './tools.ts';

/** Audited before a byte leaves, since half a backup also holds guests' details. */
export async function downloadBackup(
  context: Context,
  tools: BackupTools,
  actor: Actor,
): Promise<{ name: string; bytes: Readable }> {
  authorize(actor, 'install.back_up');
  const bytes = await tools.open();
  try {
    await inTransaction(context, {}, (tx) =>
      recordAudit(tx, actor, { action: 'backup.downloaded' }),
    );
  } catch (error) {
    bytes.destroy();
    throw error;
  }
  return { name: `dawat-${context.clock.now().toISOString().slice(0, 10)}.sql.gz`, bytes };
}
