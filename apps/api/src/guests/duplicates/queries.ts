import type { Db, Row } from '@dawat/db';
import { invalidFields, notFound } from '@dawat/domain';
import { sql } from 'kysely';
import { IS_RECOGNISABLE } from '../people/queries.ts';
import { type Candidate, pairKey } from './find-pairs.ts';

export type WholeGuest = Row<'guest'> & { invitation: Row<'invitation'> };

/** Listed before self-registered, then the earlier. */
const BEST_KEPT_FIRST = sql`${IS_RECOGNISABLE} desc, created_at, id`;

export function listCandidates(db: Db, eventId: string): Promise<Candidate[]> {
  return db
    .selectFrom('guest')
    .select(['id', 'name', 'phone', 'email', 'source'])
    .where('event_id', '=', eventId)
    .orderBy(BEST_KEPT_FIRST)
    .execute();
}

/** Changes whenever `listCandidates` would. */
export async function checksumCandidates(db: Db, eventId: string): Promise<string | undefined> {
  const { rows } = await sql<{ sum: string }>`
    select sum(hashtextextended(concat_ws(' ', id, name, phone, email, source), 0))
    from guest where event_id = ${eventId}
  `.execute(db);
  return rows[0]?.sum;
}

export async function listDistinctPairs(db: Db, eventId: string): Promise<Set<string>> {
  const pairs = await db
    .selectFrom('distinct_pair')
    .innerJoin('guest', 'guest.id', 'first_id')
    .select(['first_id', 'second_id'])
    .where('event_id', '=', eventId)
    .execute();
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

/** By guest, those best kept first. */
export async function countOtherEvents(db: Db, guestIds: string[]): Promise<Map<string, number>> {
  const { rows } = await sql<{ id: string; events: number }>`
    select id, (select count(*) - 1 from guest as same where same.household_id = guest.household_id) as events
    from guest where id = any(${guestIds}::uuid[])
    order by ${BEST_KEPT_FIRST}
  `.execute(db);
  return new Map(rows.map(({ id, events }) => [id, events]));
}

/** Two guests of the event, in the order given. */
export async function requirePair(
  db: Db,
  eventId: string,
  [oneId = '', otherId = '']: string[],
  field: string,
): Promise<[WholeGuest, WholeGuest]> {
  const one = await readWhole(db, eventId, oneId);
  const other = await readWhole(db, eventId, otherId);
  if (one.id === other.id)
    throw invalidFields([{ field, message: 'Choose two different guests.' }]);
  return [one, other];
}

/** Also for a deleted guest. */
export async function readPlace(db: Db, guestId: string): Promise<WholeGuest> {
  const { owner_note: _, ...guest } = await db
    .selectFrom('place')
    .innerJoin('household', 'household.id', 'place.household_id')
    .selectAll(['household', 'place'])
    .where('place.id', '=', guestId)
    .executeTakeFirstOrThrow();
  const invitation = await db
    .selectFrom('invitation')
    .selectAll()
    .where('guest_id', '=', guestId)
    .executeTakeFirstOrThrow();
  return { ...guest, invitation };
}

async function readWhole(db: Db, eventId: string, guestId: string): Promise<WholeGuest> {
  const guest = await db
    .selectFrom('guest')
    .selectAll()
    .where('id', '=', guestId)
    .where('event_id', '=', eventId)
    .executeTakeFirstOrThrow(() => notFound('guest'));
  const invitation = await db
    .selectFrom('invitation')
    .selectAll()
    .where('guest_id', '=', guestId)
    .executeTakeFirstOrThrow();
  return { ...guest, invitation };
}
