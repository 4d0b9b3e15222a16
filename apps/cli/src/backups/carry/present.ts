import { type Db, migrateWithin, type Tables } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';
import { listTables } from '../queries.ts';

// While a backup is loaded, each of these tables waits in a temporary copy named `present_TABLE`.
const SET_ASIDE = [
  'access_link',
  'admin_user',
  'audit_entry',
  'batch_event',
  'daily_mail',
  'deletion',
  'event',
  'event_change',
  'guest',
  'household',
  'invitation',
  'known_device',
  'lifted_suppression',
  'link',
  'link_guest',
  'mail_account',
  'mail_doubt',
  'merged_guest',
  'message_guest',
  'message_job',
  'place',
  'public_address',
  'reminder_wave',
  'role_grant',
  'send_batch',
  'sender',
  'session',
  'sns_message',
  'suppression',
  'unsubscribe_token',
  'wave_run',
  'wedding',
] as const satisfies (keyof Tables)[];

export type Table = (typeof SET_ASIDE)[number];

/** The database that a restore replaces. */
export interface Present {
  /** False if it is too damaged to migrate, or is of a newer version. */
  isMigrated: boolean;
  unreadable: Table[];
}

const copyOf = (table: Table): RawBuilder<unknown> => sql.table(`present_${table}`);

/** Copies what can be read, at today's schema. Gives nothing for an empty database. */
export async function setAsidePresent(db: Db): Promise<Present | undefined> {
  if (!(await listTables(db)).includes('message_job')) return undefined;
  const isMigrated = await attempt(db, () => migrateWithin(db));
  const unreadable: Table[] = [];
  for (const table of SET_ASIDE) {
    const copy = sql`
      create temporary table ${copyOf(table)} on commit drop as table ${sql.table(table)};
      analyze ${copyOf(table)}`;
    if (!(await attempt(db, () => copy.execute(db)))) unreadable.push(table);
  }
  return { isMigrated, unreadable };
}

/**
 * After the load. Stands an empty copy in for each unreadable table, and fills `since` with the
 * audit entries that the backup lacks. The present is not always the later of the two, as on a
 * laptop that a wedding returns to, so a difference alone never shows that something was withdrawn.
 */
export async function compareWithPresent(db: Db, { unreadable }: Present): Promise<void> {
  for (const table of unreadable) {
    await sql`create temporary table ${copyOf(table)} (like ${sql.table(table)}) on commit drop`.execute(
      db,
    );
  }
  await sql`
    analyze;
    create temporary table since on commit drop as
    select * from present_audit_entry as entry
    where not exists (select from audit_entry where id = entry.id);
    analyze since
  `.execute(db);
}

/** The audit log also knows an install whose sample wedding has made way for the real one. */
export async function isSameWedding(db: Db): Promise<boolean> {
  const { rows } = await sql`
    (select from wedding join present_wedding using (id))
    union all (select from audit_entry join present_audit_entry using (id) limit 1)
  `.execute(db);
  return rows.length > 0;
}

/** Adds the present's rows that pass `which`, where each is called `present`, and that are missing. */
export async function addPresentRows(
  db: Db,
  table: Table,
  which: RawBuilder<unknown> = sql`true`,
): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select column_name as name from information_schema.columns
    where table_schema = 'public' and table_name = ${table} and is_generated = 'NEVER'
  `.execute(db);
  const columns = sql.join(rows.map(({ name }) => sql.id(name)));
  await sql`
    insert into ${sql.table(table)} (${columns})
    select ${columns} from ${copyOf(table)} as present where ${which}
    on conflict do nothing
  `.execute(db);
}

/** Whether `work` succeeded. If it did not, the transaction goes on without it. */
export async function attempt(db: Db, work: () => Promise<unknown>): Promise<boolean> {
  await sql`savepoint attempt`.execute(db);
  try {
    await work();
    return true;
  } catch {
    await sql`rollback to savepoint attempt`.execute(db);
    return false;
  }
}
