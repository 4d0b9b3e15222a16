import type { Locks, Row } from '@dawat/db';
import { type Actor, authorize } from '@dawat/domain';
import { type Loop, startLoop } from '@dawat/worker';
import type { FastifyBaseLogger } from 'fastify';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { clearDeleted } from '../../guests/clear-deleted.ts';
import { eraseHouseholds, erasePlaces, setDeletionOf } from '../../guests/delete-guests.ts';
import { requireHousehold } from '../../guests/households/queries.ts';
import { forgetSeats } from '../../guests/imports/memory-queries.ts';
import { deleteEventRows } from '../../wedding/events/queries.ts';
import { locksOfHouseholds } from './delete.ts';
import {
  deleteDeletionRow,
  HOLDS_ANYTHING,
  isExpired,
  markCleared,
  requireDeletion,
} from './queries.ts';
import type { DeletedHousehold } from './schemas.ts';

const HOUR_MS = 60 * 60 * 1000;
const LOCKS: Locks = { named: 'households' };

/** Leaves nothing of a household, whether it was deleted before or not. */
export function eraseHousehold(
  context: Context,
  actor: Actor,
  id: string,
): Promise<DeletedHousehold> {
  authorize(actor, 'household.delete');
  return inTransaction(context, locksOfHouseholds([id]), async (tx) => {
    await setDeletionOf(tx.db, 'household', [id], null);
    const household = await requireHousehold(tx.db, actor, 'household.delete', id);
    await eraseHouseholds(tx, sql`id = ${id}`);
    await recordAudit(tx, actor, { action: 'household.erased', subjectId: id });
    for (const { id: subjectId, event_id: eventId } of household.guests)
      await recordAudit(tx, actor, { action: 'guest.deleted', eventId, subjectId });
    return { ...household, deletion_id: null };
  });
}

/** Leaves nothing of what a deletion took, also once it can no longer be undone. */
export function eraseDeletion(context: Context, actor: Actor, id: string): Promise<void> {
  authorize(actor, 'household.delete');
  return inTransaction(context, LOCKS, async (tx) => {
    await erase(tx, actor, await requireDeletion(tx, actor, id, HOLDS_ANYTHING));
  });
}

/** Households and guests are only cleared, so that an old file does not bring them back. */
export async function eraseExpiredDeletions(context: Context): Promise<void> {
  const listExpired = ({ db, clock }: Context): Promise<Row<'deletion'>[]> =>
    db
      .selectFrom('deletion')
      .selectAll()
      .where(isExpired(clock.now()))
      .where('is_cleared', '=', false)
      .execute();
  if ((await listExpired(context)).length === 0) return;
  await inTransaction(context, LOCKS, async (tx) => {
    for (const deletion of await listExpired(tx)) {
      if (deletion.kind === 'event') await erase(tx, null, deletion);
      else {
        await clearDeleted(tx, deletion.id);
        await markCleared(tx.db, deletion.id);
      }
    }
  });
}

export function startErasingDeletions(context: Context, log: FastifyBaseLogger): Loop {
  return startLoop({
    step: () => eraseExpiredDeletions(context).then(() => HOUR_MS),
    retryMs: HOUR_MS / 60,
    onFailure: (err) => log.error({ err }, 'cannot erase old deletions; trying again'),
  });
}

async function erase(
  tx: Context,
  actor: Actor | null,
  { id, kind }: Row<'deletion'>,
): Promise<void> {
  const isOfIt = sql<boolean>`deletion_id = ${id}`;
  const idsIn = async (table: 'event' | 'household' | 'place'): Promise<string[]> =>
    (await tx.db.selectFrom(table).select('id').where(isOfIt).execute()).map((row) => row.id);
  // A restore reads these, to leave them out. An event or a household stands for its guests.
  const [event_ids, household_ids] = [await idsIn('event'), await idsIn('household')];
  const guest_ids = kind === 'guests' ? await idsIn('place') : [];
  await forgetSeats(tx.db, guest_ids);
  await erasePlaces(tx, isOfIt);
  await eraseHouseholds(tx, isOfIt);
  await deleteEventRows(tx.db, isOfIt);
  await deleteDeletionRow(tx.db, id);
  await recordAudit(tx, actor, {
    action: 'deletion.erased',
    subjectId: id,
    details: { event_ids, household_ids, guest_ids },
  });
}
