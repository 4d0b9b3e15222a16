import type { Locks, Row } from '@dawat/db';
import { type Actor, authorize, Refusal } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { indexBy } from '../../core/lists.ts';
import {
  IS_DELETED_ITSELF,
  setDeletionOf,
  settleUnlistedHouseholds,
} from '../../guests/delete-guests.ts';
import { findHouseholds, requireHousehold } from '../../guests/households/queries.ts';
import type { Household } from '../../guests/households/schemas.ts';
import { writeEvent } from '../../wedding/events/queries.ts';
import { mergeReturningGuest } from '../merging/merge-guests.ts';
import { mergeThoseAddedAgain } from './added-again.ts';
import { canUndo, deleteDeletionRow, requireDeletion } from './queries.ts';
import type { Restored } from './schemas.ts';

type Condition = RawBuilder<boolean>;

export function undoDeletion(context: Context, actor: Actor, id: string): Promise<Restored> {
  return inTransaction(context, locksToRestore(sql`deletion_id = ${id}`), async (tx) => {
    const deletion = await requireDeletion(tx, actor, id);
    const events = await tx.db
      .selectFrom('event')
      .select('id')
      .where('deletion_id', '=', id)
      .execute();
    for (const { id: eventId } of events) {
      await writeEvent(tx.db, eventId, { deletion_id: null });
      await recordAudit(tx, actor, { action: 'event.restored', eventId });
    }
    const restored = await restore(tx, actor, deletion, sql`true`);
    await deleteDeletionRow(tx.db, id);
    return restored;
  });
}

/** Undoes, for this household alone, the deletion that took it out of the actor's sight. */
export function restoreHousehold(context: Context, actor: Actor, id: string): Promise<Household> {
  authorize(actor, 'guest.delete');
  return inTransaction(context, locksToRestore(sql`household_id = ${id}`), async (tx) => {
    const [inSight] = await findHouseholds(tx.db, actor, [id]);
    if (inSight) return inSight;
    const deletion = await tx.db
      .selectFrom('deletion')
      .selectAll()
      .where(
        sql<boolean>`id in (
          select coalesce(household.deletion_id, place.deletion_id)
          from household left join place on household_id = household.id where household.id = ${id}
        )`,
      )
      .where(canUndo(actor, tx.clock.now()))
      .orderBy('deleted_at', 'desc')
      .executeTakeFirst();
    if (deletion?.kind === 'event') throw eventIsDeleted();
    if (deletion) await restore(tx, actor, deletion, sql`household.id = ${id}`);
    return requireHousehold(tx.db, actor, 'guest.delete', id);
  });
}

function eventIsDeleted(): Refusal {
  const message = 'This household was deleted with its event. Undo the deletion of the event.';
  return new Refusal('conflict', 'event_deleted', message);
}

/** By a condition on `place`. A guest who returns may be merged into one who is there. */
function locksToRestore(places: Condition): Locks {
  return {
    named: 'households',
    events: sql`id = any(array(select event_id from place where ${places}))`,
    guests: sql`household_id = any(array(select household_id from place where ${places}))`,
  };
}

/** Brings back what a deletion took of the households that meet a condition. */
async function restore(
  tx: Context,
  actor: Actor,
  deletion: Row<'deletion'>,
  which: Condition,
): Promise<Restored> {
  const { db } = tx;
  const households = await db
    .selectFrom('household')
    .select('id')
    .where('deletion_id', '=', deletion.id)
    .where(which)
    .execute();
  const ids = households.map(({ id }) => id);
  await setDeletionOf(db, 'household', ids, null);
  if (deletion.kind === 'households') {
    await recordAudit(tx, actor, {
      action: 'household.restored',
      ...(ids.length === 1 ? { subjectId: ids[0] } : { details: { restored: ids.length } }),
    });
  }

  const places = await listPlaces(tx, deletion.id, which);
  const idsOf = (some: { id: string }[]): string[] => some.map(({ id }) => id);
  for (const [later, held] of indexBy(places, ({ held_by }) => (held_by ? [held_by] : [])))
    await setDeletionOf(db, 'place', idsOf(held), later);
  const free = places.filter(({ held_by }) => !held_by);
  await setDeletionOf(db, 'place', idsOf(free.filter(({ id, kept_id }) => id === kept_id)), null);
  await settleUnlistedHouseholds(
    db,
    places.map(({ household_id }) => household_id),
  );
  for (const { id: mergedId, kept_id: keptId, household_id: id, email } of free)
    if (mergedId !== keptId)
      await mergeReturningGuest(tx, actor, { id, email }, { keptId, mergedId });

  for (const [eventId, back] of indexBy(free, ({ event_id }) => [event_id])) {
    await recordAudit(tx, actor, {
      action: 'guest.restored',
      eventId,
      ...(back.length === 1
        ? { subjectId: back[0]?.kept_id }
        : { details: { restored: back.length } }),
    });
  }
  if (deletion.kind === 'households') await mergeThoseAddedAgain(tx, actor, deletion, ids);
  return { still_deleted: places.length - free.length };
}

interface DeletedPlace extends Pick<Row<'place'>, 'id' | 'household_id' | 'event_id'> {
  email: string | null;
  /** The other deletion that has its event or its household. */
  held_by: string | null;
  /** The household's one place at this event from now on: its own, unless there is another. */
  kept_id: string;
}

async function listPlaces(
  { db }: Context,
  deletionId: string,
  which: Condition,
): Promise<DeletedPlace[]> {
  const { rows } = await sql<DeletedPlace>`
    select place.id, household_id, event_id, email,
      coalesce(
        case when ${IS_DELETED_ITSELF} then household.deletion_id end,
        (select deletion_id from event where id = event_id)
      ) as held_by,
      (
        select id from place as same
        where (same.household_id, same.event_id) = (place.household_id, place.event_id)
          and coalesce(same.deletion_id = place.deletion_id, true)
        order by same.deletion_id nulls first, same.created_at, same.id limit 1
      ) as kept_id
    from place join household on household.id = household_id
    where place.deletion_id = ${deletionId} and ${which}
  `.execute(db);
  return rows;
}
