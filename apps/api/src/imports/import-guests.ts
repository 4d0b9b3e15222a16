import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { type GuestSheet, unreadableFile } from '@dawat/guest-files';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { lockPeople } from '../people/lock.ts';
import { spreadCorrections } from '../people/spread-corrections.ts';
import { insertPeople } from './insert-people.ts';
import { lockEvents } from './lock-events.ts';
import { accountForRows, countOutcomes, type EventPlan, rowsOfEvent } from './plan-events.ts';
import { planImport } from './plan-import.ts';
import { insertImport, listKnownGuests, updateGuests } from './queries.ts';
import { type ReadForm, readForm } from './read-form.ts';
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
  // A preview lets this pass, since it is where the column is chosen.
  if (!file.columns.some(({ field }) => field?.endsWith('name'))) {
    throw unreadableFile(
      'no_name_column',
      'No column holds the names. Head one “Name”, or choose it in the mapping.',
    );
  }

  return inTransaction(context, async (tx) => {
    // Every edit of a guest holds one of these, so none falls between the plan and its writing.
    await lockPeople(tx.db);
    await lockEvents(
      tx.db,
      actor,
      'guest.import',
      events.map(({ id }) => id),
    );
    const plans = await planEvents(tx.db, read);
    const importId = await insertImport(tx.db, {
      admin_user_id: actor.id,
      created_at: tx.clock.now(),
    });
    await insertPeople(tx.db, actor, importId, plans);
    const updates = plans.flatMap((plan) => plan.updates);
    await spreadCorrections(tx, actor, updates);
    await updateGuests(tx.db, updates);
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

function reportOn(
  { columns, skipped, sheet, sheets, rows: fileRows }: GuestSheet,
  plans: EventPlan[],
  import_id: string | null,
): ImportReport {
  const { rows, problems } = accountForRows(fileRows, plans);
  return {
    import_id,
    ...countOutcomes(rows),
    events: plans.map((plan) => ({
      event_id: plan.event.id,
      title: plan.event.title_en,
      ...countOutcomes(plan.rows),
    })),
    problems,
    columns,
    skipped,
    sheet,
    sheets,
    rows,
  };
}
