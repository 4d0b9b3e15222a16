import type { Db } from '@dawat/db';
import { type Actor, authorize } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { type Context, inTransaction } from '../../core/context.ts';
import { pageOf } from '../../core/paging.ts';
import { inReach } from '../../core/reach.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { idsOf, listWeddingEvents } from './events.ts';
import type { GuestMessage, GuestMessageQuery, ReadMarks } from './schemas.ts';

type Condition = RawBuilder<boolean>;

const isAt = (eventIds: string[]): Condition => sql`guest.event_id = any(${eventIds}::uuid[])`;

/**
 * What these guests wrote, as the table `written`: their messages, and their answers to open
 * questions while they are coming. A household's same words at several events are one row.
 */
function writtenBy(guests: Condition): RawBuilder<unknown> {
  // Each limit keeps to a look-up for each row, where a join might compare every pair.
  return sql`(
    select household_id, name, question, text, array_agg(distinct event_id) as event_ids,
      max(written_at) as written_at,
      encode(sha256(convert_to(concat(question, chr(10), text), 'UTF8')), 'hex') as digest
    from (
      select guest_id, coalesce(message_at, answered_at) as written_at, null as question, message as text
      from invitation where message is not null
      union all
      select guest_id, answered_at, (select label_en from question where id = question_id), text
      from answer, lateral (
        select guest_id, answered_at, status from invitation where id = invitation_id limit 1
      ) as invitation
      where text is not null and status = 'accepted'
    ) as words, lateral (
      select household_id, name, event_id from guest where id = guest_id and ${guests} limit 1
    ) as guest
    group by household_id, name, question, text
  ) as written`;
}

const isReadBy = (actor: Actor): Condition => sql`((household_id, digest) in (
  select household_id, digest from read_message where admin_user_id = ${actor.id}
))`;

/** Newest first. */
export async function listGuestMessages(
  db: Db,
  actor: Actor,
  { event_id, is_read, ...paging }: GuestMessageQuery,
): Promise<{ total: number; items: GuestMessage[] }> {
  authorize(actor, 'guest.view');
  const events = event_id
    ? [await requireEvent(db, actor, 'guest.view', event_id)]
    : await listWeddingEvents(db, actor);
  const { limit, offset } = pageOf(paging);
  const { rows } = await sql<{ total: number; items: GuestMessage[] }>`
    with marked as (
      select *, ${isReadBy(actor)} as is_read from ${writtenBy(isAt(idsOf(events)))}
    ), matching as (
      select * from marked where coalesce(is_read = ${is_read ?? null}, true)
    )
    select (select count(*) from matching) as total, to_json(array(
      select to_json(matching) from matching
      order by written_at desc nulls last, household_id, question nulls first, digest
      limit ${limit} offset ${offset}
    )) as items
  `.execute(db);
  const { total = 0, items = [] } = rows[0] ?? {};
  return {
    total,
    items: items.map(({ written_at, ...message }) => ({
      ...message,
      written_at: written_at && new Date(written_at).toISOString(),
    })),
  };
}

export async function countUnread(db: Db, actor: Actor, eventIds: string[]): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*) filter (where not ${isReadBy(actor)}) from ${writtenBy(isAt(eventIds))}
  `.execute(db);
  return rows[0]?.count ?? 0;
}

/** A message that has changed since the actor was shown it has another digest, and stays unread. */
export function markMessages(
  context: Context,
  actor: Actor,
  { messages, is_read }: ReadMarks,
): Promise<void> {
  authorize(actor, 'guest.view');
  const ofHouseholds = sql`household_id = any(${messages.map((one) => one.household_id)}::uuid[])`;
  const written = writtenBy(sql`${ofHouseholds} and ${inReach(actor, 'guest.event_id')}`);
  const isNamed = sql`(household_id, digest) in (
    select * from json_to_recordset(${JSON.stringify(messages)}) as named (household_id uuid, digest text)
  )`;
  return inTransaction(context, {}, async ({ db }) => {
    // Marks of words since replaced go too, so that a return to those words is news.
    await sql`
      delete from read_message
      where admin_user_id = ${actor.id} and ${ofHouseholds} and (
        ${isNamed} or (household_id, digest) not in (select household_id, digest from ${written})
      )
    `.execute(db);
    if (!is_read) return;
    await sql`
      insert into read_message (household_id, admin_user_id, digest)
      select household_id, ${actor.id}, digest
      from ${written} join household on household.id = household_id
      where ${isNamed}
      for key share of household
      on conflict do nothing
    `.execute(db);
  });
}

/** For a merge: what was read stays read. */
export async function carryReadMarks(db: Db, keptId: string, mergedId: string): Promise<void> {
  await sql`
    insert into read_message (household_id, admin_user_id, digest)
    select ${keptId}, admin_user_id, digest from read_message where household_id = ${mergedId}
    on conflict do nothing
  `.execute(db);
}
