import type { Db } from '@dawat/db';
import { type Actor, invalidFields, notFound, SELF_DESCRIBED_SOURCES } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { distinctIds } from '../../core/lists.ts';
import { householdInReach } from '../../core/reach.ts';
import { householdMatches } from '../filters.ts';
import { requireHousehold } from '../households/queries.ts';
import type { Household } from '../households/schemas.ts';
import { findGuests } from '../queries.ts';
import { type Candidate, pairKey } from './find-pairs.ts';

type Condition = RawBuilder<boolean>;

/** A condition on `household`. The sample's households are nobody's doubles outside their events. */
export function candidatesOf(actor: Actor, event_id?: string): Condition {
  return event_id
    ? householdMatches({ event_id }, actor)
    : sql`${householdInReach(actor)} and source <> 'sample'`;
}

/** Those best kept come first: listed before self-registered, then the earlier. */
export function listCandidates(db: Db, which: Condition): Promise<Candidate[]> {
  return db
    .selectFrom('household')
    .select(['id', 'name', 'phone', 'email', 'source'])
    .where(which)
    .orderBy(sql`source = any(${SELF_DESCRIBED_SOURCES}::text[]), created_at, id`)
    .execute();
}

/** Changes whenever `listCandidates` or `listDistinctPairs` would. */
export async function checksumCandidates(db: Db, which: Condition): Promise<string> {
  const { rows } = await sql<{ sum: string }>`
    select concat(
      sum(hashtextextended(concat_ws(' ', id, name, phone, email, source), 0)), ' ',
      (select sum(hashtextextended(concat(first_id, second_id), 0)) from distinct_pair)
    ) as sum
    from household where ${which}
  `.execute(db);
  return rows[0]?.sum ?? '';
}

export async function listDistinctPairs(db: Db): Promise<Set<string>> {
  const pairs = await db.selectFrom('distinct_pair').selectAll().execute();
  return new Set(pairs.map(({ first_id, second_id }) => pairKey([first_id, second_id])));
}

/** Whether it was news. */
export async function insertDistinctPair(db: Db, one: string, other: string): Promise<boolean> {
  const [first_id, second_id] = one < other ? [one, other] : [other, one];
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('distinct_pair')
    .values({ first_id, second_id })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

/** Two households that the actor sees, in the order given. */
export async function requirePair(
  db: Db,
  actor: Actor,
  [oneId = '', otherId = '']: string[],
  field: string,
): Promise<[Household, Household]> {
  const one = await requireHousehold(db, actor, 'guest.edit', oneId);
  const other = await requireHousehold(db, actor, 'guest.edit', otherId);
  if (one.id !== other.id) return [one, other];
  throw invalidFields([{ field, message: 'Choose two different households.' }]);
}

/** The households of guests who must be on this event's list, in the order given. */
export async function householdsOf(db: Db, eventId: string, guestIds: string[]): Promise<string[]> {
  const guests = await findGuests(db, distinctIds(guestIds));
  return guestIds.map((guestId) => {
    const guest = guests.find(({ id }) => id === guestId.toLowerCase());
    if (guest?.event_id !== eventId) throw notFound('guest');
    return guest.household_id;
  });
}
