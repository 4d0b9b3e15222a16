import type { Db } from '@dawat/db';
import { writeHouseholds } from '../households/write-households.ts';
import { renewMembers } from '../households/write-members.ts';
import { writePlaces } from '../write-guests.ts';
import { type KnownHousehold, placeAt } from './known-households.ts';
import { eventOf, keysOf, type Values } from './values.ts';

export interface Change {
  household: KnownHousehold;
  /** `null` empties a field. */
  values: Values;
}

/** Changes households and the places that they have, for an import or its undoing. */
export async function writeValues(db: Db, changes: Change[]): Promise<void> {
  const details = changes
    .filter(({ values }) => keysOf(values).some((key) => !eventOf(key)))
    .map(({ household: { id }, values }) => ({
      ...values,
      ...('tags' in values && { tags: values.tags ?? [] }),
      id,
    }));
  if (details.length > 0) await writeHouseholds(db, details);
  await renewMembers(
    db,
    details.flatMap((one) => ('members' in one ? { id: one.id, members: one.members ?? [] } : [])),
  );
  await writePlaces(
    db,
    changes.flatMap(({ household, values }) =>
      [...new Set(keysOf(values).flatMap((key) => placeAt(household, eventOf(key)) ?? []))].map(
        ({ id, event_id }) => ({
          id,
          ...values[`seats:${event_id}`],
          ...(`children:${event_id}` in values && {
            children: values[`children:${event_id}`] ?? 0,
          }),
        }),
      ),
    ),
  );
}
