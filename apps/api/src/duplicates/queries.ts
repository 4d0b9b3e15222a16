import type { Db, Row } from '@dawat/db';
import { invalidFields, notFound } from '@dawat/domain';
import { sql } from 'kysely';
import { isRecognisable } from '../people/identity.ts';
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
    select id, (select count(*) - 1 from guest as same where same.person_id = guest.person_id) as events
    from guest where id = any(${guestIds}::uuid[])
    order by ${BEST_KEPT_FIRST}
  `.execute(db);
  return new Map(rows.map(({ id, events }) => [id, events]));
}

/** Two guests of the event, in the order given. Lock people and the event first. */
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

/** In place of the other invitation's own answers to these questions. */
export async function moveAnswers(
  db: Db,
  fromId: string,
  toId: string,
  questionIds: string[],
): Promise<void> {
  const isAsked = sql<boolean>`question_id = any(${questionIds}::uuid[])`;
  await db.deleteFrom('answer').where('invitation_id', '=', toId).where(isAsked).execute();
  await db
    .updateTable('answer')
    .set({ invitation_id: toId })
    .where('invitation_id', '=', fromId)
    .where(isAsked)
    .execute();
}

/**
 * Keeps the merged guest's links, their row in a file, and whom they are not. A self-registered
 * guest's link is kept with no version, and so leads to nobody.
 */
export async function rememberMerged(db: Db, kept: WholeGuest, merged: WholeGuest): Promise<void> {
  const { invitation, ...details } = merged;
  const isListed = isRecognisable(merged);
  const link_version = isListed ? kept.invitation.link_version : null;
  // A kept guest who has no row in a file takes over another listed guest's.
  const isRowTaken = isListed && merged.imported_name && !kept.imported_name;
  await db
    .updateTable('merged_guest')
    .set({ token: sql`case when link_version = ${invitation.link_version} then token end` })
    .set({ link_version })
    .where('guest_id', '=', merged.id)
    .where('link_version', 'is not', null)
    .execute();
  await db
    .updateTable('merged_guest')
    .set({ guest_id: kept.id })
    .where('guest_id', '=', merged.id)
    .execute();
  await db
    .insertInto('merged_guest')
    .values({
      id: merged.id,
      guest_id: kept.id,
      token: invitation.token,
      link_version,
      imported_as: isRowTaken ? null : JSON.stringify(details),
    })
    .execute();
  await sql`
    insert into distinct_pair (first_id, second_id)
    select least(other_id, ${kept.id}), greatest(other_id, ${kept.id})
    from distinct_pair, unnest(array[first_id, second_id]) as other_id
    where ${merged.id} in (first_id, second_id) and other_id not in (${kept.id}, ${merged.id})
    on conflict do nothing
  `.execute(db);
}

/** An event that has both of them keeps both, until they are merged there too. */
export async function joinOtherEvents(db: Db, kept: WholeGuest, merged: WholeGuest): Promise<void> {
  const keptEvents = db
    .selectFrom('guest')
    .select('event_id')
    .where('person_id', '=', kept.person_id);
  await db
    .updateTable('guest')
    .set({ person_id: kept.person_id })
    .where('person_id', '=', merged.person_id)
    .where('event_id', 'not in', keptEvents)
    .execute();
}
