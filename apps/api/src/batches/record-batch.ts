import { createHash } from 'node:crypto';
import type { Db, Row } from '@dawat/db';
import {
  type Actor,
  checkMessages,
  fillMessage,
  holdsDetails,
  invalidFields,
  links,
  type MessageSources,
  type Messages,
  PANES,
  Refusal,
  type Template,
  valuesOrRefuse,
} from '@dawat/domain';
import { enqueue, isRehearsal, type JobToEnqueue, PRIORITY } from '@dawat/worker';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { requireWedding } from '../wedding/queries.ts';
import { refuseExcluded, refuseInQuietHours, refuseStaleText, refuseUnsendable } from './guards.ts';
import { presentRecorded } from './queries.ts';
import {
  distinctIds,
  inPane,
  narrowToKind,
  type SelectedGuest,
  sortSelection,
} from './recipients.ts';
import type { NewBatch, RecordedBatch } from './schemas.ts';

/** Commits a batch's jobs with one audit row. Repeating the request changes nothing. */
export function recordBatch(
  context: Context,
  actor: Actor,
  eventId: string,
  request: NewBatch,
  size: 'batch' | 'single' = 'batch',
): Promise<RecordedBatch> {
  return inTransaction(context, async (tx) => {
    // Exclusive, so that calling the event off either refuses this batch or sees its jobs.
    const event = await requireEvent(tx.db, actor, 'mail.send', eventId, 'exclusive');
    const messages = valuesOrRefuse(checkMessages(request.messages));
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
    const selected = await sortSelection(tx.db, event, request.guest_ids, 'lock');
    const selection = await narrowToKind(tx.db, selected, kind, rehearsal);
    if (size === 'single') refuseExcluded(selection);
    const { recipients, excluded, missing } = selection;
    const wedding = await requireWedding(tx.db);
    const jobs = writeJobs(tx.publicUrl, batchId, recipients, messages);
    if (!overrideQuietHours) refuseInQuietHours(now, wedding, event);

    const queued = await enqueue(
      tx.db,
      {
        eventId,
        batchId,
        kind,
        audience: kind === 'nudge' ? 'unanswered' : 'anyone',
        priority: size === 'single' ? PRIORITY.awaited : PRIORITY.batch,
        rehearsal,
        overrideQuietHours,
      },
      jobs,
      now,
    );
    const counts = { queued, ...excluded, missing };
    const holds_details = allHoldDetails({ wedding, event }, recipients, messages);
    await tx.db
      .updateTable('send_batch')
      .set({ ...counts, holds_details })
      .where('id', '=', batchId)
      .execute();
    await recordAudit(tx, actor, {
      action: 'batch.recorded',
      eventId,
      subjectId: batchId,
      details: { ...counts, kind, rehearsal, override_quiet_hours: overrideQuietHours },
    });
    return presentRecorded({ id: batchId, kind, not_invited: 0, ...counts });
  });
}

/** Inserts the batch, or gives the one that the same request recorded earlier. */
async function claimBatchId(
  db: Db,
  batch: Pick<
    Row<'send_batch'>,
    'id' | 'kind' | 'event_id' | 'admin_user_id' | 'request_hash' | 'rehearsal' | 'created_at'
  >,
): Promise<Row<'send_batch'> | undefined> {
  const inserted = await db
    .insertInto('send_batch')
    .values(batch)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (inserted) return undefined;

  const earlier = await db
    .selectFrom('send_batch')
    .selectAll()
    .where('id', '=', batch.id)
    .executeTakeFirst();
  if (earlier?.request_hash.equals(batch.request_hash)) return earlier;
  throw new Refusal(
    'conflict',
    'batch_id_reused',
    'This batch was already recorded, with other guests or other text. Nothing more was queued.',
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

function writeJobs(
  publicUrl: string,
  batchId: string,
  recipients: SelectedGuest[],
  messages: Messages,
): JobToEnqueue[] {
  return recipients.map(({ name, token, locale, type, invitation_id, link_version }) => {
    const message = messages[locale]?.[type];
    if (!message) throw missingPanes(recipients, messages);
    return {
      idempotencyKey: `${invitation_id}:batch-${batchId}:email`,
      invitation: { id: invitation_id, linkVersion: link_version },
      locale,
      ...fillMessage(message, { name, link: links.invitation(publicUrl, token) }),
    };
  });
}

/** Only such a batch tells its guests of a change. */
function allHoldDetails(
  sources: MessageSources,
  recipients: SelectedGuest[],
  messages: Messages,
): boolean {
  return (
    !sources.event.called_off_at &&
    PANES.filter((pane) => recipients.some(inPane(pane))).every(({ locale, type }) => {
      const message = messages[locale]?.[type];
      return message && holdsDetails(sources, locale, message);
    })
  );
}

function missingPanes(recipients: SelectedGuest[], messages: Messages): Refusal {
  const errors = PANES.filter((pane) => recipients.some(inPane(pane)))
    .filter(({ locale, type }) => !messages[locale]?.[type])
    .map(({ locale, type }) => ({
      field: `messages.${locale}.${type}`,
      message: 'This is required: some of the recipients have this language and invitation type.',
    }));
  return invalidFields(errors, 'missing_pane');
}
