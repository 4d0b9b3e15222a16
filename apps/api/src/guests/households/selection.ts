import type { Db } from '@dawat/db';
import { type Actor, authorize, LIMITS } from '@dawat/domain';
import { sql } from 'kysely';
import { type Static, Type } from 'typebox';
import { changedFields, recordAudit, soleId } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { distinctIds } from '../../core/lists.ts';
import { Id, Strict } from '../../core/schemas.ts';
import { checkAssignment } from '../../team/relatives.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { checkChanges, detailsAfter } from '../change-guests.ts';
import { householdMatches } from '../filters.ts';
import { wholeOrRefuse } from '../list-guests.ts';
import { listIds } from '../queries.ts';
import { type ChangedGuests, DetailChanges } from '../selection.ts';
import type { Timed } from '../to-do.ts';
import { findHouseholds } from './queries.ts';
import type { HouseholdFilters } from './schemas.ts';
import { writeHouseholds } from './write-households.ts';

export const HouseholdSelection = Strict({
  household_ids: Type.Array(Id, { minItems: 1, maxItems: LIMITS.selection }),
});

export const HouseholdSelectionChanges = Strict({
  ...HouseholdSelection.properties,
  ...DetailChanges.properties,
});

/** Every match or a refusal, as for an event's guests. */
export async function listHouseholdIds(
  db: Db,
  actor: Actor,
  filters: Timed<HouseholdFilters>,
): Promise<string[]> {
  authorize(actor, 'guest.view', filters.event_id);
  const rows = await db
    .selectFrom('household')
    .select('id')
    .where(householdMatches(filters, actor))
    .limit(LIMITS.selection + 1)
    .execute();
  return wholeOrRefuse(
    rows.map(({ id }) => id),
    'households',
  );
}

/** The guests that these households are at one event. */
export async function findGuestsOfHouseholds(
  db: Db,
  actor: Actor,
  eventId: string,
  householdIds: string[],
): Promise<string[]> {
  await requireEvent(db, actor, 'guest.view', eventId);
  const which = sql<boolean>`event_id = ${eventId} and household_id = any(${householdIds}::uuid[])`;
  return listIds(db, which, { sort: 'name' });
}

/** Gives every selected household the same tags, language, side or relative: all of them, or none. */
export function changeHouseholds(
  context: Context,
  actor: Actor,
  { household_ids, ...typed }: Static<typeof HouseholdSelectionChanges>,
): Promise<Omit<ChangedGuests, 'kept_seats'>> {
  return inTransaction(context, { named: 'households' }, async (tx) => {
    const changes = checkChanges(typed);
    const ids = distinctIds(household_ids);
    const households = await findHouseholds(tx.db, actor, ids);
    // The relative must come to see each household, at one of its events.
    const listings = households.map(({ guests }) => guests.map(({ event_id }) => event_id));
    for (const eventIds of new Map(listings.map((one) => [one.join(), one])).values())
      await checkAssignment(tx.db, actor, eventIds, changes.inviter_id);

    const changed = households.flatMap((household) => {
      const next = { ...detailsAfter(household, changes), id: household.id };
      const fields = changedFields(household, next);
      return fields.length > 0 ? [{ next, fields }] : [];
    });
    if (changed.length > 0) {
      await writeHouseholds(
        tx.db,
        changed.map(({ next }) => next),
      );
      await recordAudit(tx, actor, {
        action: 'household.selection_changed',
        subjectId: soleId(changed.map(({ next }) => next)),
        details: {
          changed: changed.length,
          fields: [...new Set(changed.flatMap(({ fields }) => fields))],
        },
      });
    }
    return {
      changed: changed.length,
      unchanged: households.length - changed.length,
      missing: ids.length - households.length,
    };
  });
}
