import {
  type Actor,
  checkFields,
  invalidFields,
  LIMITS,
  notFound,
  Refusal,
  readTimeOfDay,
  standingOf,
  valuesOrRefuse,
  type Wave,
  type WavePlan,
} from '@dawat/domain';
import { deleteWave, insertWave, loadPlan, saveWave } from '@dawat/worker';
import { changedFields, recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { refuseUnseen } from '../../core/seen.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { describePlan } from './describe-plan.ts';
import type { ReminderPlan, WaveChanges, WaveId } from './schemas.ts';

export function addWave(
  context: Context,
  actor: Actor,
  eventId: string,
  typed: Wave,
): Promise<ReminderPlan> {
  return editPlan(context, actor, eventId, async (tx, plan) => {
    if (plan.waves.length >= LIMITS.waves) {
      const message = `An event can have ${LIMITS.waves} reminders and follow-ups. Remove one first.`;
      throw new Refusal('conflict', 'too_many_waves', message);
    }
    const wave = readWave(typed, plan.waves);
    const id = await insertWave(tx.db, eventId, wave);
    const details = { ...wave };
    await recordAudit(tx, actor, { action: 'reminder.added', eventId, subjectId: id, details });
  });
}

export function updateWave(
  context: Context,
  actor: Actor,
  { event_id: eventId, wave_id }: WaveId,
  { seen, ...changes }: WaveChanges,
): Promise<ReminderPlan> {
  return editPlan(context, actor, eventId, async (tx, plan) => {
    const before = requireWave(plan, wave_id);
    refuseUnseen(seen, before, changes);
    const others = plan.waves.filter((other) => other !== before);
    const wave = readWave({ ...before, ...changes }, others);
    const fields = changedFields(before, wave);
    if (fields.length === 0) return;
    if (fields.some((field) => field !== 'is_on') && standingOf(plan, before, tx.clock.now()).run) {
      throw new Refusal('conflict', 'wave_gone', 'This one has gone. Add another instead.');
    }
    await saveWave(tx.db, before.id, wave);
    await recordAudit(tx, actor, {
      action: 'reminder.updated',
      eventId,
      subjectId: before.id,
      details: { fields },
    });
  });
}

export function removeWave(
  context: Context,
  actor: Actor,
  { event_id: eventId, wave_id }: WaveId,
): Promise<ReminderPlan> {
  return editPlan(context, actor, eventId, async (tx, plan) => {
    const { id, ...details } = requireWave(plan, wave_id);
    await deleteWave(tx.db, id);
    await recordAudit(tx, actor, { action: 'reminder.removed', eventId, subjectId: id, details });
  });
}

/** `edit` sees the real runs only: a rehearsal fixes nothing in the plan. */
function editPlan(
  context: Context,
  actor: Actor,
  eventId: string,
  edit: (tx: Context, plan: WavePlan) => Promise<void>,
): Promise<ReminderPlan> {
  return inTransaction(context, { events: [eventId] }, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'mail.send', eventId);
    await edit(tx, await loadPlan(tx.db, event, false));
    return describePlan(tx, actor, eventId);
  });
}

function requireWave(plan: WavePlan, waveId: string): WavePlan['waves'][number] {
  const wave = plan.waves.find(({ id }) => id === waveId.toLowerCase());
  if (!wave) throw notFound('reminder');
  return wave;
}

function readWave(typed: Wave, others: Wave[]): Wave {
  const wave = valuesOrRefuse(checkFields(typed, { time_of_day: readTimeOfDay }));
  if (
    others.some(({ kind, days_before }) => kind === wave.kind && days_before === wave.days_before)
  ) {
    const message = `There is one of this kind on that day already.`;
    throw invalidFields([{ field: 'days_before', message }]);
  }
  return wave;
}
