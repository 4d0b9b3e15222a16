import { type RawBuilder, sql } from 'kysely';
import pg from 'pg';
import type { Db } from './connection.ts';

const DEADLOCK = '40P01';
const MOST_TRIES = 3;

/** By id, or by a condition on their table. */
export type Rows = string[] | RawBuilder<boolean>;

const EVENT_MODES = {
  /** Only keeps the event from being deleted, and so waits for no edit or import. */
  keep: sql`key share`,
  /** Holds the event and its list still, beside others who do the same. */
  read: sql`share`,
  change: sql`no key update`,
  /** Also waits for those who only keep it. */
  empty: sql`update`,
};

/** A transaction's locks, in the order in which they are taken. */
export interface Locks {
  /**
   * Queues behind others that give the same name. `households` is for any change to a household or
   * to the lists that it is on, since two such changes would otherwise miss each other.
   */
  named?: 'households' | 'wedding' | 'desk' | 'sender' | 'backup' | 'join' | 'waves';
  accounts?: Rows;
  events?: Rows;
  /** `change`, if left out. */
  eventMode?: keyof typeof EVENT_MODES;
  /** Their households, their seats and their invitations. */
  guests?: Rows;
  /** The invitations alone of these guests. An import locks none, so this never waits for one. */
  invitationsOf?: Rows;
}

/**
 * Opens a transaction, takes its locks, and runs `work`, whose queries see what the locks waited
 * for. After a deadlock `work` runs again, so it must change nothing but the database.
 */
export async function transact<Result>(
  db: Db,
  locks: Locks | 'snapshot',
  work: (db: Db) => Promise<Result>,
): Promise<Result> {
  if (locks === 'snapshot')
    return db.transaction().setIsolationLevel('repeatable read').execute(work);
  const run = (tx: Db): Promise<Result> => takeLocks(tx, locks).then(() => work(tx));
  if (db.isTransaction) return run(db);
  for (let tries = 1; ; tries += 1) {
    try {
      return await db.transaction().execute(run);
    } catch (error) {
      const isDeadlock = error instanceof pg.DatabaseError && error.code === DEADLOCK;
      if (!isDeadlock || tries === MOST_TRIES) throw error;
    }
  }
}

async function takeLocks(db: Db, locks: Locks): Promise<void> {
  const { named, accounts, events, eventMode = 'change', guests, invitationsOf = guests } = locks;
  const statements = [
    named && sql`select pg_advisory_xact_lock(hashtextextended(${`dawat.${named}`}, 0))`,
    accounts && sql`${inOrder('admin_user', accounts)} for no key update`,
    events && sql`${inOrder('event', events)} for ${EVENT_MODES[eventMode]}`,
    guests && sql`${inOrder('guest', guests)} for no key update`,
    invitationsOf &&
      sql`select from invitation where guest_id = any(array(${inOrder('guest', invitationsOf)}))
        order by guest_id for update`,
  ];
  for (const statement of statements) await statement?.execute(db);
}

function inOrder(table: 'admin_user' | 'event' | 'guest', rows: Rows): RawBuilder<unknown> {
  const which = Array.isArray(rows) ? sql`id = any(${rows}::uuid[])` : rows;
  return sql`select id from ${sql.table(table)} where ${which} order by id`;
}
