import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { unreadableFile } from '@dawat/guest-files';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { recogniseHouseholds } from '../households/recognise.ts';
import { isRecognisable } from '../people/identity.ts';
import { insertGuests, writeGuests } from '../write-guests.ts';
import { type EventPlan, rowsOfEvent } from './plan-events.ts';
import { planImport } from './plan-import.ts';
import { insertImport, listKnownGuests } from './queries.ts';
import { type ReadForm, readForm } from './read-form.ts';
import { reportOn } from './report.ts';
import type { ImportForm, ImportReport } from './schemas.ts';

export async function importGuests(
  context: Context,
  actor: Actor,
  eventId: string,
  form: ImportForm,
): Promise<ImportReport> {
  // Read before the lock is taken, so that nobody waits for the parsing.
  const read = await readForm(context.db, actor, eventId, form);
  const { file, events } = read;
  // A preview lets these pass, since it is where sheets and columns are chosen.
  if (events.length === 0) {
    throw unreadableFile(
      'no_sheet',
      'No sheet is matched to an event. Name each after its event, or choose one as `sheet`.',
    );
  }
  if (!file.columns.some(({ field }) => field?.endsWith('name'))) {
    throw unreadableFile(
      'no_name_column',
      'No column holds the names. Head one “Name”, or choose it in the mapping.',
    );
  }

  const eventIds = events.map(({ id }) => id);
  // Every edit of a guest holds one of these, so none falls between the plan and its writing.
  return inTransaction(context, { named: 'households', events: eventIds }, async (tx) => {
    for (const id of eventIds) await requireEvent(tx.db, actor, 'guest.import', id);
    const plans = await planEvents(tx.db, read);
    const importId = await insertImport(tx.db, {
      admin_user_id: actor.id,
      created_at: tx.clock.now(),
    });
    await insertForEvents(tx.db, actor, importId, plans);
    const updates = plans.flatMap((plan) => plan.updates);
    // Names are not an import's to change.
    await writeGuests(
      tx.db,
      updates.map(({ name: _, ...guest }) => guest),
    );
    const report = reportOn(file, plans, importId);
    for (const { event_id, created, updated, unchanged } of report.events) {
      await recordAudit(tx, actor, {
        action: 'guest.imported',
        eventId: event_id,
        subjectId: importId,
        details: { created, updated, unchanged, rejected: report.rejected },
      });
    }
    return report;
  });
}

export async function previewImport(
  { db }: Context,
  actor: Actor,
  eventId: string,
  form: ImportForm,
): Promise<ImportReport> {
  const read = await readForm(db, actor, eventId, form);
  return reportOn(read.file, await planEvents(db, read), null);
}

async function planEvents(db: Db, { file, defaults, events }: ReadForm): Promise<EventPlan[]> {
  const plans: EventPlan[] = [];
  for (const event of events) {
    const list = await listKnownGuests(db, event.id);
    const plan = await planImport(rowsOfEvent(file.rows, event.id), list, defaults);
    plans.push({ event, list, ...plan });
  }
  return plans;
}

/** Inserts each event's new guests in the same household as their row's guests in the other events. */
async function insertForEvents(
  db: Db,
  actor: Actor,
  importId: string,
  plans: EventPlan[],
): Promise<void> {
  const householdOfRow = new Map<number, string>();
  function noteHouseholds({ rows }: EventPlan): void {
    for (const { row, guest } of rows) {
      if (!guest?.household_id || !isRecognisable(guest) || householdOfRow.has(row)) continue;
      householdOfRow.set(row, guest.household_id);
    }
  }

  plans.forEach(noteHouseholds);
  for (const plan of plans) {
    // Nobody is two guests of one event.
    const present = new Set(plan.list.map(({ household_id }) => household_id));
    for (const { row, guest, is_unticked } of plan.rows) {
      const household = householdOfRow.get(row);
      if (!guest || is_unticked || guest.household_id || !household || present.has(household))
        continue;
      guest.household_id = household;
      present.add(household);
    }
    const eventId = plan.event.id;
    await recogniseHouseholds(db, actor, eventId, plan.inserts);
    await insertGuests(db, { eventId, source: 'import', importId }, plan.inserts);
    noteHouseholds(plan);
  }
}
