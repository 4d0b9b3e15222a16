import type { Db, Row } from '@dawat/db';
import { notFound, Refusal } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

export class EndedLink extends Refusal {
  constructor() {
    super('not_found', 'link_ended', 'This link was ended by a merge.');
  }
}

/** The rows of `link_guest` that a link opens: none once it has ended, and no deleted guest. */
export function openedBy(token: string): RawBuilder<Row<'link_guest'>> {
  return sql`(
    select link_guest.* from link join link_guest using (token)
    where token = ${token} and ended_by is null
      -- Not a semi-join: without fresh statistics, that may read every guest.
      and (select true from guest where id = guest_id)
  )`;
}

/** A request that names no event means its link's first, and never the next if that one is deleted. */
export function isMeant(guest: { position: number; slug: string }, slug?: string): boolean {
  return slug ? guest.slug === slug : guest.position === 0;
}

/** For a token that opens nothing. Only a self-registered guest whose link a merge ended is told so. */
export async function whyClosed(db: Db, token: string): Promise<Refusal> {
  const ended = await db
    .selectFrom('link')
    .select('token')
    .where('token', '=', token)
    .where('ended_by', '=', 'merge')
    .executeTakeFirst();
  return ended ? new EndedLink() : notFound('invitation');
}
