import { createHash } from 'node:crypto';
import {
  type Actor,
  checkMessages,
  type Messages,
  quietHoursOf,
  type Template,
  valuesOrRefuse,
} from '@dawat/domain';
import { claimBatchId, completeBatch, enqueue, isRehearsal, PRIORITY } from '@dawat/worker';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { distinctIds } from '../../core/lists.ts';
import { withLinks } from '../../guests/links.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { requireWedding } from '../../wedding/queries.ts';
import { refuseBothHours, refuseExcluded, refuseStaleText, refuseUnsendable } from './guards.ts';
import { presentRecorded } from './queries.ts';
import { narrowToKind, sortSelection } from './recipients.ts';
import type { NewBatch, RecordedBatch } from './schemas.ts';
import { chooseStart } from './timing.ts';
import { allHoldDetails, writeJobs } from './write-jobs.ts';

/** Commits a batch's jobs with one audit row. Repeating the request changes nothing. */
export function recordBatch(
  context: Context,
  actor: Actor,
  eventId: string,
  request: NewBatch,
  size: 'batch' | 'single' = 'batch',
): Promise<RecordedBatch> {
  // Under these locks a call-off or a deletion either comes first, or sees the batch's jobs.
  return inTransaction(
    context,
    { events: [eventId], invitationsOf: request.guest_ids },
    async (tx) => {
      const event = await requireEvent(tx.db, actor, 'mail.send', eventId);
      const messages = valuesOrRefuse(checkMessages(request.messages));
      refuseBothHours(request);
      const kind = request.kind ?? 'invitation';
      const batchId = request.batch_id.toLowerCase();
      const overrideQuietHours = request.override_quiet_hours ?? false;
      const rehearsal = isRehearsal(tx.mail, event);
      const now = tx.clock.now();

      // Before any check whose answer can change, so that a repeat gets the first answer.
      const earlier = await claimBatchId(tx.db, {
        id: batchId,
        event_id: event.id,
        admin_user_id: actor.id,
        kind,
        request_hash: hashRequest(event.id, kind, request.guest_ids, messages),
        rehearsal,
        created_at: now,
      });
      if (earlier) return presentRecorded(earlier);

      refuseUnsendable(event, kind);
      refuseStaleText(event, request.calendar_sequence);
      const selected = await sortSelection(tx.db, event, request.guest_ids);
      const selection = await narrowToKind(tx.db, selected, kind, rehearsal);
      if (size === 'single') refuseExcluded(selection);
      const { recipients, excluded, missing } = selection;
      const wedding = await requireWedding(tx.db);
      const jobs = writeJobs(
        tx.publicUrl,
        batchId,
        await withLinks(tx.db, actor, recipients),
        messages,
      );
      const planned = { event, kind, recipients, quietHours: quietHoursOf(wedding, event) };
      const start = await chooseStart(tx.db, planned, request, now);

      await enqueue(
        tx.db,
        {
          eventId,
          batchId,
          kind,
          audience: kind === 'nudge' ? 'unanswered' : 'anyone',
          priority: size === 'single' ? PRIORITY.awaited : PRIORITY.batch,
          rehearsal,
          overrideQuietHours,
          ...start,
        },
        jobs,
        now,
      );
      const counts = { queued: jobs.length, ...excluded, missing };
      const holds_details = allHoldDetails({ wedding, event }, recipients, messages);
      await completeBatch(tx.db, batchId, { ...counts, holds_details });
      await recordAudit(tx, actor, {
        action: 'batch.recorded',
        eventId,
        subjectId: batchId,
        details: { ...counts, kind, rehearsal, override_quiet_hours: overrideQuietHours },
      });
      return presentRecorded({ id: batchId, kind, not_invited: 0, ...counts });
    },
  );
}

/** `checkMessages` puts the panes in a fixed order, so equal requests give equal JSON. */
function hashRequest(
  eventId: string,
  kind: Template,
  guestIds: string[],
  messages: Messages,
): Buffer {
  return createHash('sha256')
    .update(JSON.stringify([eventId, kind, distinctIds(guestIds), messages]))
    .digest();
}
