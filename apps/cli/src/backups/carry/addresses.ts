import type { Db } from '@dawat/db';
import { sql } from 'kysely';

/**
 * Tells under which address later mail went. It runs before that mail is carried, and takes no
 * change from before the backup's own last mail, which a stale copy would get wrong.
 */
export async function carryAddresses(db: Db): Promise<void> {
  await sql`
    update public_address set is_settled = true
    where (url, since) in (select url, since from present_public_address where is_settled);

    insert into public_address (url, since, is_settled)
    select url, since, is_settled from present_public_address as present
    where not exists (select from public_address where since >= present.since)
      and not exists (select from message_job where finished_at >= present.since and not rehearsal)
    order by id;
  `.execute(db);
}
