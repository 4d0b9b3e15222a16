import type { Db } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';

/** The token of the invitation that a link leads to: its own, unless its guest was merged away. */
export function currentToken(token: string): RawBuilder<string> {
  return sql`coalesce((
    select kept.token from merged_guest join invitation as kept using (guest_id, link_version)
    where merged_guest.token = ${token}
  ), ${token})`;
}

/** Whether a link was a self-registered guest's, until a merge ended it. */
export async function wasEndedByMerge(db: Db, token: string): Promise<boolean> {
  const ended = await db
    .selectFrom('merged_guest')
    .select('id')
    .where('token', '=', token)
    .where('link_version', 'is', null)
    .executeTakeFirst();
  return ended !== undefined;
}
