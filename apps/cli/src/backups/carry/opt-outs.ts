import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { addPresentRows } from './present.ts';

/** An address stays stopped if either side stopped it, unless the guest took that back. */
export async function carryOptOuts(db: Db): Promise<void> {
  await addPresentRows(db, 'lifted_suppression');
  await sql`delete from suppression where id in (select id from lifted_suppression)`.execute(db);
  await addPresentRows(
    db,
    'suppression',
    sql`wedding_id in (select id from wedding) and id not in (select id from lifted_suppression)`,
  );
  await addPresentRows(db, 'unsubscribe_token');
  // Or a repeated notification would bring back a complaint that was lifted.
  await addPresentRows(db, 'sns_message');
}
