import type { Db, Row } from '@dawat/db';
import { invalidFields, notFound } from '@dawat/domain';
import { sql } from 'kysely';
import { type Candidate, pairKey } from './find-pairs.ts';

export type WholeGuest = Row<'guest'> & { invitation: Row<'invitation'> };

/** Those best kept come first: listed before self-registered, then the earlier. */
export function listCandidates(db: Db, eventId: string): Promise<Candidate[]> {
  return db
    .selectFrom('guest')
    .select(['id', 'name', 'phone', 'email', 'source'])
    .where('event_id', '=', eventId)
    .orderBy(sql`source = 'self', created_at, id`)
    .execute();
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

export async function countOtherEvents(db: Db, guestIds: string[]): Promise<Map<string, number>> {
  const { rows } = await sql<{ id: string; events: number }>`
    select guest.id, count(distinct other.event_id) as events
    from guest join guest as other using (person_id)
    where guest.id = any(${guestIds}::uuid[]) and other.event_id <> guest.event_id
    group by guest.id
  `.execute(db);
  return new Map(rows.map(({ id, events }) => [id, events]));
}

/** Two guests of the event, in the order given. Lock the event first. */
export async function lockPair(
  db: Db,
  eventId: string,
  [oneId = '', otherId = '']: string[],
  field: string,
): Promise<[WholeGuest, WholeGuest]> {
  const one = await lockGuest(db, eventId, oneId);
  const other = await lockGuest(db, eventId, otherId);
  if (one.id === other.id)
    throw invalidFields([{ field, message: 'Choose two different guests.' }]);
  return [one, other];
}

async function lockGuest(db: Db, eventId: string, guestId: string): Promise<WholeGuest> {
  const guest = await db
    .selectFrom('guest')
    .selectAll()
    .where('id', '=', guestId)
    .where('event_id', '=', eventId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('guest'));
  // Waits for mail that is being queued for them.
  const invitation = await db
    .selectFrom('invitation')
    .selectAll()
    .where('guest_id', '=', guestId)
    .forUpdate()
    .executeTakeFirstOrThrow();
  return { ...guest, invitation };
}
