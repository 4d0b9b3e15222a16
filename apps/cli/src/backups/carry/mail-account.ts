import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { addPresentRows, attempt, isSameWedding, type Present } from './present.ts';

/**
 * The mail account and the mode belong to the install, so a restore leaves both as they were. Only
 * an install that was never used takes the backup's, as in a move.
 */
export async function keepMailAccount(db: Db, present: Present): Promise<void> {
  const { rows } = await sql`
    select from present_wedding union all select from present_mail_account
  `.execute(db);
  const isDamaged = present.unreadable.includes('wedding');
  if (rows.length === 0 && !isDamaged && !(await isSameWedding(db))) return;
  await sql`delete from mail_account; update sender set mode = 'rehearsal'`.execute(db);
  // A present that is damaged, or of another version, may not give them. Then Dawat rehearses.
  await attempt(db, async () => {
    await addPresentRows(db, 'mail_account');
    await sql`
      update sender set mode = case
        when present.mode = 'live' and not exists (select from mail_account) then 'without_mail'
        else present.mode end
      from present_sender as present
    `.execute(db);
  });
}
