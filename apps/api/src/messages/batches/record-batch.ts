import { createHash } from 'node:crypto';
import {
  type Actor,
  checkMessages,
  type Messages,
  type Template,
  valuesOrRefuse,
} from '@dawat/domain';
import { claimBatchId, completeBatch, enqueue, PRIORITY } from '@dawat/worker';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import {
  refuseBothHours,
  refuseExcluded,
  refuseStaleText,
  refuseSwitched,
  refuseUnsendable,
  refuseWithoutMail,
} from './guards.ts';
import { presentRecorded } from './queries.ts';
import { guestsOf, selectedIds, sortSelection } from './recipients.ts';
import { listEarlierBatches, refuseSentMeanwhile } from './repeats.ts';
import type { BatchOrder, RecordedBatch } from './schemas.ts';
import { auditedEvent, eventIdsOf, requireScope, sequenceOf, type Target } from './scope.ts';
import { chooseStart } from './timing.ts';
import { readVersions, standardTexts, toWording } from './wording.ts';
import { writeJobs } from './write-jobs.ts';

/** Commits a batch's jobs with one audit row. Repeating the request changes nothing. */
export function recordBatch(
  context: Context,
  actor: Actor,
  request: Target & BatchOrder,
  size: 'batch' | 'single' = 'batch',
): Promise<RecordedBatch> {
  const eventIds = eventIdsOf(request);
  // Under these locks a call-off or a deletion either comes first, or sees the batch's jobs.
  return inTransaction(
    context,
    { events: eventIds, invitationsOf: guestsOf(request) },
    async (tx) => {
      const scope = await requireScope(tx, actor, request);
      const messages = valuesOrRefuse(checkMessages(request.messages));
      refuseBothHours(request);
      const { rehearsal, ownEvent } = scope;
      const { kind = 'invitation', override_quiet_hours: overrideQuietHours = false } = request;
      const id = request.batch_id.toLowerCase();
      const now = tx.clock.now();

      // Before any check whose answer can change, so that a repeat gets the first answer.
      const batch = {
        id,
        event_id: ownEvent?.id ?? null,
        kind,
        rehearsal,
        is_single: size === 'single',
      };
      const request_hash = hashRequest(
        ownEvent?.id ?? eventIds,
        kind,
        selectedIds(request),
        messages,
      );
      const claim = { ...batch, admin_user_id: actor.id, request_hash, created_at: now };
      const earlier = await claimBatchId(tx.db, claim, eventIds);
      if (earlier) return presentRecorded(earlier);

      for (const event of scope.events) refuseUnsendable(event, kind);
      refuseWithoutMail(scope.mode);
      refuseSwitched(rehearsal, request.rehearsal);
      refuseStaleText(sequenceOf(scope), request.calendar_sequence);
      if (request.earlier_batches) {
        const batches = await listEarlierBatches(tx.db, scope, guestsOf(request), kind);
        refuseSentMeanwhile(batches, request.earlier_batches);
      }
      const selection = await sortSelection(tx.db, actor, scope, request, kind);
      if (size === 'single') refuseExcluded(selection);
      const { recipients, excluded, missing } = selection;
      const unlisted = selection.unlisted.length;
      const jobs = await writeJobs(tx, actor, { id, kind, scope, messages }, recipients);
      const start = await chooseStart(tx.db, { scope, kind, recipients }, request, now);

      await enqueue(
        tx.db,
        {
          batchId: id,
          kind,
          audience: kind === 'nudge' ? 'unanswered' : 'anyone',
          priority: size === 'single' ? PRIORITY.awaited : PRIORITY.batch,
          rehearsal,
          overrideQuietHours,
          isForWedding: !ownEvent,
          ...start,
        },
        jobs,
        now,
      );
      const counts = { queued: jobs.length, ...excluded, missing, ...(!ownEvent && { unlisted }) };
      const versions = await readVersions(tx.db, actor, scope);
      const wording = toWording(messages, standardTexts(scope, kind, recipients), versions);
      await completeBatch(tx.db, id, { ...counts, wording });
      await recordAudit(tx, actor, {
        action: 'batch.recorded',
        eventId: auditedEvent(eventIds),
        subjectId: id,
        details: { ...counts, kind, rehearsal, override_quiet_hours: overrideQuietHours },
      });
      return presentRecorded({ ...batch, not_invited: 0, unlisted, ...counts });
    },
  );
}

/** `checkMessages` puts the panes in a fixed order, so equal requests give equal JSON. */
function hashRequest(
  about: string | string[],
  kind: Template,
  ids: string[],
  messages: Messages,
): Buffer {
  return createHash('sha256')
    .update(JSON.stringify([about, kind, ids, messages]))
    .digest();
}
