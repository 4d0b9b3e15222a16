import { type Db, looksLikeToken, type Row } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { type Link, linksToSend } from '@dawat/worker';
import { type RawBuilder, sql } from 'kysely';
import { guestInReach } from '../core/reach.ts';

/** A link's token, and after it the number of any event but its first. */
export function looksLikePageToken(text: string): boolean {
  return looksLikeToken(text.replace(/_\d{1,3}$/, ''));
}

/** The rows of `link_guest` that a page's link opens: none once it has ended, and no deleted guest. */
export function openedBy(pageToken: string): RawBuilder<Row<'link_guest'>> {
  return sql`(
    select link_guest.* from link join link_guest using (token)
    where token = split_part(${pageToken}, '_', 1) and ended_by is null
      -- Not a semi-join: without fresh statistics, that may read every guest.
      and (select true from guest where id = guest_id)
  )`;
}

/** The id of the guest whose page this is. */
export function guestAt(pageToken: string): RawBuilder<string> {
  return sql`(select guest_id from ${openedBy(pageToken)} as opened where page_token = ${pageToken})`;
}

/** Whether a link was a self-registered guest's, until a merge ended it. */
export async function wasEndedByMerge(db: Db, pageToken: string): Promise<boolean> {
  const ended = await db
    .selectFrom('link')
    .select('token')
    .where('token', '=', sql<string>`split_part(${pageToken}, '_', 1)`)
    .where('ended_by', '=', 'merge')
    .executeTakeFirst();
  return ended !== undefined;
}

/** Gives each guest the link for their event, and those already sent that the actor may see. */
export async function withLinks<Guest extends { id: string }>(
  db: Db,
  actor: Actor,
  guests: Guest[],
): Promise<(Guest & { link: Link })[]> {
  const links = await linksToSend(
    db,
    guests.map(({ id }) => [id]),
    guestInReach(actor),
  );
  return guests.flatMap((guest, at) => {
    const link = links[at];
    return link ? [{ ...guest, link }] : [];
  });
}
