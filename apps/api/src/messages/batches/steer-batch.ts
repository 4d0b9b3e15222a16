import type { Actor } from '@dawat/domain';
import { liftQuietHours, markStopped, skipWaitingJobs, wakeSenders } from '@dawat/worker';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { getProgress } from './progress.ts';
import { requireBatch } from './queries.ts';
import type { Progress } from './schemas.ts';
import { auditedEvent } from './scope.ts';

/** Skips what has not gone yet. Mail on the wire finishes, and the sender will not retry it. */
export function stopBatch(context: Context, actor: Actor, batchId: string): Promise<Progress> {
  return inTransaction(context, {}, async (tx) => {
    const batch = await requireBatch(tx.db, actor, 'mail.send', batchId);
    const now = tx.clock.now();
    if (!batch.done && (await markStopped(tx.db, batchId, now))) {
      const skipped = await skipWaitingJobs(
        tx.db,
        (job) => job('batch_id', '=', batchId),
        'batch_stopped',
        now,
      );
      await recordAudit(tx, actor, {
        action: 'batch.stopped',
        eventId: auditedEvent(batch.event_ids),
        subjectId: batchId,
        details: { skipped },
      });
    }
    return getProgress(tx, actor, batchId);
  });
}

/** Lets what is left of a batch go in quiet hours too. */
export function sendBatchNow(context: Context, actor: Actor, batchId: string): Promise<Progress> {
  return inTransaction(context, {}, async (tx) => {
    const batch = await requireBatch(tx.db, actor, 'mail.send', batchId);
    const queued = await liftQuietHours(tx.db, batchId, tx.clock.now());
    if (queued > 0) {
      await recordAudit(tx, actor, {
        action: 'batch.released',
        eventId: auditedEvent(batch.event_ids),
        subjectId: batchId,
        details: { queued },
      });
      await wakeSenders(tx.db);
    }
    return getProgress(tx, actor, batchId);
  });
}
