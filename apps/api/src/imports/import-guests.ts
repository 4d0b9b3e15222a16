import type { Db } from '@dawat/db';
import {
  type Actor,
  checkFields,
  checkGuest,
  invalidFields,
  type RowOutcome,
  readPhoneRegion,
} from '@dawat/domain';
import { type GuestSheet, readFile, readGuests, unreadableFile } from '@dawat/guest-files';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { insertGuests } from '../guests/insert-guests.ts';
import { lockPeople } from '../people/lock.ts';
import { spreadCorrections } from '../people/spread-corrections.ts';
import { requireWedding } from '../wedding/queries.ts';
import { listKnownGuests } from './merged-guests.ts';
import { type ImportPlan, planImport } from './plan-import.ts';
import { insertImport, updateGuests } from './queries.ts';
import { reviewRows } from './review-rows.ts';
import type { ImportDefaults, ImportForm, ImportReport } from './schemas.ts';

export async function importGuests(
  context: Context,
  actor: Actor,
  eventId: string,
  form: ImportForm,
): Promise<ImportReport> {
  // Read before the lock is taken, so that nobody waits for the parsing.
  const { file, defaults } = await readForm(context.db, actor, eventId, form);
  // A preview lets this pass, since it is where the column is chosen.
  if (!file.columns.some(({ field }) => field?.endsWith('name'))) {
    throw unreadableFile(
      'no_name_column',
      'No column holds the names. Head one “Name”, or choose it in the mapping.',
    );
  }

  return inTransaction(context, async (tx) => {
    await lockPeople(tx.db);
    await requireEvent(tx.db, actor, 'guest.import', eventId, 'exclusive');
    const plan = planImport(file.rows, await listKnownGuests(tx.db, eventId, 'lock'), defaults);
    const importId = await insertImport(tx.db, {
      admin_user_id: actor.id,
      created_at: tx.clock.now(),
    });
    await insertGuests(tx.db, { eventId, source: 'import', importId, actor }, plan.inserts);
    await spreadCorrections(tx, actor, plan.updates);
    await updateGuests(tx.db, plan.updates);
    await recordAudit(tx, actor, {
      action: 'guest.imported',
      eventId,
      subjectId: importId,
      details: countOutcomes(plan),
    });
    return describe(file, plan, importId);
  });
}

export async function previewImport(
  { db }: Context,
  actor: Actor,
  eventId: string,
  form: ImportForm,
): Promise<ImportReport> {
  const { file, defaults } = await readForm(db, actor, eventId, form);
  return describe(file, planImport(file.rows, await listKnownGuests(db, eventId), defaults), null);
}

async function readForm(
  db: Db,
  actor: Actor,
  eventId: string,
  { file, mapping, defaults = {}, phone_region, sheet, review }: ImportForm,
): Promise<{ file: GuestSheet; defaults: ImportDefaults }> {
  await requireEvent(db, actor, 'guest.import', eventId);
  const region = checkFields(
    { phone_region: phone_region ?? (await requireWedding(db)).phone_region },
    { phone_region: readPhoneRegion },
  );
  const phoneRegion = region.values.phone_region;
  const checked = checkGuest(defaults, phoneRegion);
  const errors = [
    ...region.errors,
    ...checked.errors.map(({ field, message }) => ({ field: `defaults.${field}`, message })),
  ];
  if (errors.length > 0) throw invalidFields(errors);
  const { table, ...sheets } = await readFile(file, sheet);
  return {
    file: { ...reviewRows(await readGuests(table, { phoneRegion, mapping }), review), ...sheets },
    defaults: { ...defaults, tags: checked.values.tags },
  };
}

function describe(
  { columns, skipped, sheet, sheets }: GuestSheet,
  plan: ImportPlan,
  import_id: string | null,
): ImportReport {
  return {
    import_id,
    ...countOutcomes(plan),
    problems: plan.problems,
    columns,
    skipped,
    sheet,
    sheets,
    rows: plan.rows,
  };
}

function countOutcomes({ rows }: ImportPlan): Record<RowOutcome, number> {
  const counts = { created: 0, updated: 0, unchanged: 0, rejected: 0 };
  for (const { outcome } of rows) counts[outcome] += 1;
  return counts;
}
