import type { Db } from '@dawat/db';
import { type Actor, authorize, can, eventsInReach, notFound } from '@dawat/domain';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { eraseGuests } from '../../guests/delete-guests.ts';
import { deleteHouseholdRows } from '../../guests/households/write-households.ts';
import { listKnownHouseholds } from '../../guests/imports/known-households.ts';
import { rewriteRecords } from '../../guests/imports/memory-queries.ts';
import { isSame, keysOf } from '../../guests/imports/values.ts';
import { writeValues } from '../../guests/imports/write-values.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { planUndo, type UndoPlan } from './plan-undo.ts';
import {
  findImportEvents,
  type GuestOfImport,
  isTouchedBy,
  judgeImportedGuests,
  listAnsweredSince,
  listRecentImports,
  locksOfImport,
} from './queries.ts';
import type { RecentImport, UndoReport } from './schemas.ts';

/** Takes back an import in the actor's events. A guest whose link may be out stays. */
export function undoImport(context: Context, actor: Actor, importId: string): Promise<UndoReport> {
  return inTransaction(context, locksOfImport(importId), async (tx) => {
    const { db } = tx;
    const filled = await findImportEvents(db, importId);
    if (!filled) throw notFound('import');
    const mayUndo = (eventId?: string): boolean =>
      eventId ? can(actor, 'guest.delete', eventId) : !eventsInReach(actor);
    const eventIds = filled.filter(mayUndo);
    authorize(actor, 'guest.delete', eventIds[0] ?? filled[0]);

    const judged = await judgeImportedGuests(db, importId, eventIds);
    const undoing = {
      importId: importId.toLowerCase(),
      mayUndo,
      guests: new Map(judged.map((guest) => [guest.id, guest])),
      answered: await listAnsweredSince(db, importId),
    };
    const households = await listKnownHouseholds(db, isTouchedBy(importId));
    const plans = households.map((household) => planUndo(household, undoing));
    await carryOut(tx, plans);

    const guests = plans.flatMap((plan) => plan.guests);
    const report = {
      ...tally(guests),
      households_removed: plans.filter(({ isRemoved }) => isRemoved).length,
      restored: plans.filter(({ values }) => keysOf(values).length > 0).length,
      changes_kept: plans.reduce((sum, { kept }) => sum + kept, 0),
    };
    const isUnlisted = eventIds.length === 0 && report.households_removed + report.restored > 0;
    for (const eventId of isUnlisted ? [undefined] : eventIds) {
      const { removed, stayed } = tally(guests.filter(({ event_id }) => event_id === eventId));
      await recordAudit(tx, actor, {
        action: 'guest.import_undone',
        eventId,
        subjectId: importId,
        details: { removed: isUnlisted ? report.households_removed : removed, ...stayed },
      });
    }
    return report;
  });
}

async function carryOut(tx: Context, plans: UndoPlan[]): Promise<void> {
  await eraseGuests(
    tx,
    plans.flatMap(({ guests }) => guests.filter(({ stays }) => !stays)),
  );
  const removed = plans.filter(({ isRemoved }) => isRemoved).map(({ household }) => household.id);
  await deleteHouseholdRows(tx.db, sql`id = any(${removed}::uuid[])`);

  const staying = plans.filter(({ isRemoved }) => !isRemoved);
  await writeValues(tx.db, staying);
  await rewriteRecords(
    tx.db,
    staying.flatMap(({ household, records }) =>
      records.filter((record) => !household.records.some((old) => isSame(old, record))),
    ),
    staying.flatMap(({ household, records }) =>
      household.records.map(({ id }) => id).filter((id) => !records.some((one) => one.id === id)),
    ),
  );
}

/** Without an event, those of the whole wedding. */
export async function listImports(db: Db, actor: Actor, eventId?: string): Promise<RecentImport[]> {
  if (eventId) await requireEvent(db, actor, 'guest.import', eventId);
  return listRecentImports(db, actor, eventId?.toLowerCase());
}

function tally(guests: GuestOfImport[]): Pick<UndoReport, 'removed' | 'stayed'> {
  const stayed = { heard_from: 0, invited: 0, waiting: 0, link_shared: 0, merged: 0, edited: 0 };
  for (const { stays } of guests) if (stays) stayed[stays] += 1;
  return { removed: guests.filter(({ stays }) => !stays).length, stayed };
}
