import type { Db } from '@dawat/db';
import { type Actor, checkDetails } from '@dawat/domain';
import { sql } from 'kysely';
import type { Static } from 'typebox';
import { householdInReach } from '../../core/reach.ts';
import { Optionals, Strict, Text } from '../../core/schemas.ts';
import { requireWedding } from '../../wedding/queries.ts';
import { contactsOf, hasContact, nameKey } from './identity.ts';
import { findHouseholds } from './queries.ts';
import type { Household } from './schemas.ts';

export const DoublesQuery = Strict({ name: Text, ...Optionals({ phone: Text, email: Text }) });

const MOST_SHOWN = 5;

/** Households of this name that no phone or address tells apart from it, earliest first. */
export async function listDoubles(
  db: Db,
  actor: Actor,
  typed: Static<typeof DoublesQuery>,
): Promise<Household[]> {
  const { values } = checkDetails(typed, (await requireWedding(db)).phone_region);
  const [name, contacts] = [nameKey(values.name), contactsOf(values)];
  // The stored key folds more than `nameKey` does, so it only narrows the search.
  const mayBeNamedSo = sql<boolean>`not exists (
    select from unnest(${name.split(' ')}::text[]) as word where strpos(search_text, fold_for_search(array[word])) = 0
  )`;
  const candidates = await db
    .selectFrom('household')
    .select(['id', 'name', 'phone', 'email'])
    .where(householdInReach(actor))
    .where('source', '<>', 'sample')
    .where(mayBeNamedSo)
    .orderBy('created_at')
    .execute();
  const doubles = candidates.filter(
    (other) =>
      nameKey(other.name) === name &&
      (!hasContact(values) ||
        !hasContact(other) ||
        contactsOf(other).some((one) => contacts.includes(one))),
  );
  return findHouseholds(
    db,
    actor,
    doubles.slice(0, MOST_SHOWN).map(({ id }) => id),
  );
}
