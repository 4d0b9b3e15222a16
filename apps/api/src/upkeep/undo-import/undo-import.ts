import type { Db } from '@dawat/db';
import { type Actor, authorize, can, notFound, type StayReason } from '@dawat/domain';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { eraseGuests } from '../../guests/delete-guests.ts';
import { deleteEmptiedHouseholds } from '../../guests/households/write-households.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import {
  findImportEvents,
  judgeImportedGuests,
  listRecentImports,
  locksOfImport,
} from './queries.ts';
import type { RecentImport, UndoReport } from './schemas.ts';

/** Removes the guests that an import created in the actor's events, unless their link may be out. */
export function undoImport(context: Context, actor: Actor, importId: string): Promise<UndoReport> {
  return inTransaction(context, locksOfImport(importId), async (tx) => {
    const filled = await findImportEvents(tx.db, importId);
    if (!filled) throw notFound('import');
    const eventIds = filled.filter((eventId) => can(actor, 'guest.delete', eventId));
    authorize(actor, 'guest.delete', eventIds[0] ?? filled[0]);

    const guests = await judgeImportedGuests(tx.db, importId, eventIds);
    const removed = guests.filter(({ stays }) => !stays);
    await eraseGuests(tx, removed);
    await deleteEmptiedHouseholds(
      tx.db,
      removed.filter(({ is_new }) => is_new),
    );
    for (const eventId of eventIds) {
      const { removed, stayed } = tally(guests.filter(({ event_id }) => event_id === eventId));
      await recordAudit(tx, actor, {
        action: 'guest.import_undone',
        eventId,
        subjectId: importId,
        details: { removed, ...stayed },
      });
    }
    return tally(guests);
  });
}

export async function listImports(db: Db, actor: Actor, eventId: string): Promise<RecentImport[]> {
  await requireEvent(db, actor, 'guest.import', eventId);
  return listRecentImports(db, actor, eventId);
}

function tally(guests: { stays: StayReason | null }[]): UndoReport {
  const stayed = { heard_from: 0, invited: 0, waiting: 0, link_shared: 0, merged: 0 };
  for (const { stays } of guests) if (stays) stayed[stays] += 1;
  return { removed: guests.filter(({ stays }) => !stays).length, stayed };
}
