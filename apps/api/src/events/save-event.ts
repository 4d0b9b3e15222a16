import {
  type Actor,
  authorize,
  checkEvent,
  detailsOf,
  EVENT_TRANSLATIONS,
  settleTranslations,
  valuesOrRefuse,
} from '@dawat/domain';
import { reconsiderQuietHours } from '@dawat/worker';
import { changedFields, recordAudit } from '../audit/record.ts';
import { withdrawCard } from '../cards/change-cards.ts';
import { recordChange } from '../changes/record-change.ts';
import type { ChangeOptions } from '../changes/schemas.ts';
import { type Context, inTransaction } from '../context.ts';
import { refuseUnseen } from '../http/seen.ts';
import { requireWedding } from '../wedding/queries.ts';
import { presentEvent } from './present.ts';
import { insertEvent, requireEvent, writeEvent } from './queries.ts';
import type { Event, EventChanges, NewEvent } from './schemas.ts';
import { newSlug } from './slug.ts';

export function createEvent(context: Context, actor: Actor, input: NewEvent): Promise<Event> {
  authorize(actor, 'event.create');
  return inTransaction(context, async (tx) => {
    const wedding = await requireWedding(tx.db);
    const fields = valuesOrRefuse(checkEvent(input, wedding));
    const event = await insertEvent(tx.db, {
      ...fields,
      wedding_id: wedding.id,
      slug: newSlug(fields),
    });
    await recordAudit(tx, actor, { action: 'event.created', eventId: event.id });
    return presentEvent(tx, event);
  });
}

export function updateEvent(
  context: Context,
  actor: Actor,
  eventId: string,
  { seen, still_right, ...input }: EventChanges,
  { keep_waiting_mail, withdraw_card }: ChangeOptions = {},
): Promise<Event> {
  return inTransaction(context, async (tx) => {
    const before = presentEvent(
      tx,
      await requireEvent(tx.db, actor, 'event.edit', eventId, 'exclusive'),
    );
    const wedding = await requireWedding(tx.db);
    const check = checkEvent(input, wedding, before);
    const { earlier_texts, ...values } = settleTranslations(
      EVENT_TRANSLATIONS,
      before,
      check.values,
      still_right,
    );
    refuseUnseen(seen, before, values);
    const changes = valuesOrRefuse({ ...check, values });
    const fields = changedFields(before, changes);
    if (fields.length === 0) return before;

    const event = await writeEvent(tx.db, eventId, { ...changes, earlier_texts });
    await recordAudit(tx, actor, { action: 'event.updated', eventId, details: { fields } });
    if (withdraw_card) await withdrawCard(tx, actor, eventId, withdraw_card);
    await recordChange(tx, actor, {
      eventId,
      before: detailsOf(before, wedding.time_zone),
      after: detailsOf(event, wedding.time_zone),
      keepWaitingMail: keep_waiting_mail,
    });
    if (fields.includes('time_zone')) await reconsiderQuietHours(tx.db, tx.clock.now());
    return presentEvent(tx, event);
  });
}
