import type { Db } from '@dawat/db';
import type { Actor, Seats } from '@dawat/domain';
import { unreadableFile } from '@dawat/guest-files';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { isRecognisable } from '../households/identity.ts';
import { insertHouseholds } from '../households/write-households.ts';
import { insertPlaces } from '../write-guests.ts';
import { listMatchable } from './known-households.ts';
import { insertImport, insertRecords } from './memory-queries.ts';
import type { HouseholdPlan } from './plan-household.ts';
import { type ImportPlan, planImport } from './plan-import.ts';
import { type ReadForm, readForm } from './read-form.ts';
import { reportOn } from './report.ts';
import type { ImportForm, ImportReport } from './schemas.ts';
import { writeValues } from './write-values.ts';

/** Writing out more at once would hold up guests' pages. */
const HOUSEHOLDS_A_STATEMENT = 2_000;

/** Without an event, the import is the whole wedding's. */
export async function importGuests(
  context: Context,
  actor: Actor,
  eventId: string | undefined,
  form: ImportForm,
): Promise<ImportReport> {
  // Read before the lock is taken, so that nobody waits for the parsing.
  const read = await readForm(context.db, actor, eventId, form);
  refuseUnchosen(read);
  const eventIds = read.events.map(({ id }) => id);
  // Every edit of a guest holds one of these, so none falls between the plan and its writing.
  return inTransaction(context, { named: 'households', events: eventIds }, async (tx) => {
    for (const id of eventIds) await requireEvent(tx.db, actor, 'guest.import', id);
    const plan = await planFor(tx.db, actor, read);
    const importId = await insertImport(tx.db, {
      admin_user_id: actor.id,
      created_at: tx.clock.now(),
    });
    for (let at = 0; at < plan.households.length; at += HOUSEHOLDS_A_STATEMENT)
      await writePlans(tx.db, importId, plan.households.slice(at, at + HOUSEHOLDS_A_STATEMENT));

    const report = reportOn(read, plan, importId);
    const shares = eventIds.length > 0 ? report.events : [{ ...report, event_id: undefined }];
    for (const { event_id, created, updated, unchanged } of shares) {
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
  eventId: string | undefined,
  form: ImportForm,
): Promise<ImportReport> {
  const read = await readForm(db, actor, eventId, form);
  return reportOn(read, await planFor(db, actor, read), null);
}

/** A preview lets these pass, since it is where sheets and columns are chosen. */
function refuseUnchosen({ file }: ReadForm): void {
  if (file.rows.length === 0) {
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
}

async function planFor(db: Db, actor: Actor, read: ReadForm): Promise<ImportPlan> {
  const eventIds = read.events.map(({ id }) => id);
  const isSample = read.events.some(({ is_sample }) => is_sample);
  return planImport(read, await listMatchable(db, actor, eventIds, isSample));
}

async function writePlans(db: Db, import_id: string, plans: HouseholdPlan[]): Promise<void> {
  await insertHouseholds(
    db,
    'import',
    plans.flatMap(({ isNew, changes, household: { id } }) =>
      isNew ? { name: '', ...changes, id } : [],
    ),
  );
  await writeValues(
    db,
    plans.flatMap(({ isNew, household, changes }) => (isNew ? [] : { household, values: changes })),
  );
  await insertPlaces(
    db,
    plans.flatMap(({ household, changes, joins }) =>
      joins.map((event_id) => ({
        ...(changes[`seats:${event_id}`] as Seats),
        children: changes[`children:${event_id}`] ?? undefined,
        household_id: household.id,
        event_id,
        import_id,
        source: isRecognisable(household) ? 'import' : 'self_copy',
      })),
    ),
  );
  await insertRecords(
    db,
    plans.flatMap(({ records }) => records.map((record) => ({ ...record, import_id }))),
  );
}
