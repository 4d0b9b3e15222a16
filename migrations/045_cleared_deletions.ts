import { type Kysely, sql } from 'kysely';

/** A deletion outlasts its time to undo, cleared of all but what an import recognises people by. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table deletion add is_cleared boolean not null default false`.execute(db);
}

/** What a cleared deletion still holds is then erased within the hour. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`alter table deletion drop is_cleared`.execute(db);
}
