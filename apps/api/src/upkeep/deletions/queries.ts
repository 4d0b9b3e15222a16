import type { Db, Row } from '@dawat/db';
import {
  type Actor,
  authorize,
  can,
  DAYS_TO_UNDO,
  type DeletionKind,
  eventsInReach,
  notFound,
} from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import { type Paging, readPage } from '../../core/paging.ts';
import { inReach } from '../../core/reach.ts';
import { TEAMMATE_NAME } from '../../team/queries.ts';
import type { Deletion } from './schemas.ts';

type Condition = RawBuilder<boolean>;

const TIME_TO_UNDO_MS = DAYS_TO_UNDO * 24 * 60 * 60 * 1000;
const MOST_NAMES = 3;

/** For a query on `deletion`. */
const ITS_HOUSEHOLDS = sql`select household_id from place where deletion_id = deletion.id
  union select id from household where deletion_id = deletion.id`;
const ITS_EVENTS = sql`select event_id from place where deletion_id = deletion.id
  union select id from event where deletion_id = deletion.id`;

export const HOLDS_ANYTHING: Condition = sql`(exists (${ITS_HOUSEHOLDS}) or exists (${ITS_EVENTS}))`;

export function isExpired(now: Date): Condition {
  return sql`deleted_at <= ${new Date(now.getTime() - TIME_TO_UNDO_MS)}`;
}

/** A co-host reaches a deletion that kept within her events. Whole households are the owner's. */
export function canUndo(actor: Actor, now: Date): Condition {
  const isInReach = sql`kind <> 'households' and not exists (
    select from (${ITS_EVENTS}) as its where not ${inReach(actor, 'its.event_id')}
  )`;
  return sql`not ${isExpired(now)} and ${HOLDS_ANYTHING} and ${eventsInReach(actor) ? isInReach : sql`true`}`;
}

export async function insertDeletion(
  { db, clock }: Context,
  actor: Actor,
  kind: DeletionKind,
): Promise<string> {
  const { id } = await db
    .insertInto('deletion')
    .values({ kind, admin_user_id: actor.id, deleted_at: clock.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function markCleared(db: Db, id: string): Promise<void> {
  await db.updateTable('deletion').set({ is_cleared: true }).where('id', '=', id).execute();
}

/** Once nothing is marked with it. */
export async function deleteDeletionRow(db: Db, id: string): Promise<void> {
  await db.deleteFrom('deletion').where('id', '=', id).execute();
}

/** For when no guest is left. A deleted event can still be brought back, with an empty list. */
export async function eraseDeletionsOfGuests(db: Db): Promise<void> {
  await db.deleteFrom('deletion').where('kind', '<>', 'event').execute();
}

export function requireDeletion(
  { db, clock }: Context,
  actor: Actor,
  id: string,
  which = canUndo(actor, clock.now()),
): Promise<Row<'deletion'>> {
  authorize(actor, 'guest.delete');
  return db
    .selectFrom('deletion')
    .selectAll()
    .where('id', '=', id)
    .where(which)
    .executeTakeFirstOrThrow(() => notFound('deletion'));
}

/** The latest first. Whoever may erase also gets those that can no longer be undone. */
export async function listDeletions(
  { db, clock }: Context,
  actor: Actor,
  paging: Paging,
): Promise<{ total: number; items: Deletion[] }> {
  authorize(actor, 'guest.delete');
  const isUndoable = canUndo(actor, clock.now());
  const matches = db
    .selectFrom('deletion')
    .where(can(actor, 'household.delete') ? HOLDS_ANYTHING : isUndoable);
  const { total, rows } = await readPage(
    paging,
    matches,
    matches
      .select(['id', 'kind', 'deleted_at'])
      .select([
        sql<boolean>`(${isUndoable})`.as('can_undo'),
        sql<string | null>`(select ${TEAMMATE_NAME} from admin_user where id = admin_user_id)`.as(
          'deleted_by',
        ),
        sql<number>`(select count(*) from (${ITS_HOUSEHOLDS}) as its)`.as('households'),
        sql<string[]>`array(
          select name from household where id = any(array(${ITS_HOUSEHOLDS}))
          order by lower(name) limit ${MOST_NAMES}
        )`.as('names'),
        sql<Deletion['events']>`to_json(array(
          select json_build_object('id', id, 'title', title_en) from event
          where id = any(array(${ITS_EVENTS})) order by starts_at
        ))`.as('events'),
      ])
      .orderBy('deleted_at', 'desc')
      .orderBy('id'),
  );
  const items = rows.map(({ deleted_at, ...row }) => ({
    ...row,
    deleted_at: deleted_at.toISOString(),
    undo_until: new Date(deleted_at.getTime() + TIME_TO_UNDO_MS).toISOString(),
  }));
  return { total, items };
}
