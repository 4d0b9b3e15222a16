import {
  type Actor,
  authorize,
  checkEvent,
  EVENT_TRANSLATIONS,
  LOCALES,
  links,
  needsHosts,
  settleTranslations,
  valuesOrRefuse,
  whenAndWhere,
} from '@dawat/domain';
import {
  reconsiderQuietHours,
  rewordWaitingJobs,
  skipWaitingJobsOfCalledOffEvent,
} from '@dawat/worker';
import { changedFields, recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { refuseUnseen } from '../../core/seen.ts';
import { withdrawCard } from '../cards/change-cards.ts';
import { requireWedding } from '../queries.ts';
import { factsOf } from './history.ts';
import { type EventRow, insertEvent, requireEvent, writeEvent } from './queries.ts';
import { recordChange } from './record-change.ts';
import type { ChangeOptions, Event, EventChanges, NewEvent } from './schemas.ts';
import { newSlug } from './slug.ts';

export function createEvent(context: Context, actor: Actor, input: NewEvent): Promise<Event> {
  authorize(actor, 'event.create');
  return inTransaction(context, {}, async (tx) => {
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
  { keep_waiting_mail, is_correction, withdraw_card }: ChangeOptions = {},
): Promise<Event> {
  return inTransaction(context, { events: [eventId] }, async (tx) => {
    const stored = await requireEvent(tx.db, actor, 'event.edit', eventId);
    const before = presentEvent(tx, stored);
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
      before: factsOf(stored, wedding.time_zone),
      after: factsOf(event, wedding.time_zone),
      keepWaitingMail: keep_waiting_mail,
      isCorrection: is_correction,
    });
    for (const locale of keep_waiting_mail || is_correction ? LOCALES : []) {
      const [from, to] = [
        whenAndWhere({ wedding, event: stored }, locale),
        whenAndWhere({ wedding, event }, locale),
      ];
      await rewordWaitingJobs(tx.db, eventId, from, to);
    }
    if (fields.includes('time_zone')) await reconsiderQuietHours(tx.db, tx.clock.now());
    return presentEvent(tx, event);
  });
}

/** Calls an event off, or puts it back on. Of the mail skipped meanwhile, only waves resume. */
export function setCalledOff(
  context: Context,
  actor: Actor,
  eventId: string,
  isCalledOff: boolean,
): Promise<Event> {
  return inTransaction(context, { events: [eventId] }, async (tx) => {
    const before = await requireEvent(tx.db, actor, 'event.edit', eventId);
    if (isCalledOff === (before.called_off_at !== null)) return presentEvent(tx, before);

    const called_off_at = isCalledOff ? tx.clock.now() : null;
    const event = await writeEvent(tx.db, eventId, { called_off_at });
    if (called_off_at) await skipWaitingJobsOfCalledOffEvent(tx.db, eventId, called_off_at);
    const { time_zone } = await requireWedding(tx.db);
    await recordChange(tx, actor, {
      eventId,
      before: factsOf(before, time_zone),
      after: factsOf(event, time_zone),
    });
    await recordAudit(tx, actor, {
      action: isCalledOff ? 'event.called_off' : 'event.reinstated',
      eventId,
    });
    return presentEvent(tx, event);
  });
}

export function presentEvent({ publicUrl }: Context, event: EventRow): Event {
  return {
    ...event,
    starts_at: event.starts_at.toISOString(),
    ends_at: event.ends_at?.toISOString() ?? null,
    rsvp_deadline: event.rsvp_deadline?.toISOString() ?? null,
    called_off_at: event.called_off_at?.toISOString() ?? null,
    public_url: links.event(publicUrl, event.slug),
    needs_hosts: needsHosts(event),
  };
}
