import type { Db, Row, Tables } from '@dawat/db';
import { type RawBuilder, sql, type Updateable } from 'kysely';
import type { Context } from '../core/context.ts';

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

export async function markLinksShared(db: Db, guests: { id: string }[], now: Date): Promise<void> {
  await db
    .updateTable('invitation')
    .set({ link_shared_at: now })
    .where(sql<boolean>`guest_id = any(${guests.map(({ id }) => id)}::uuid[])`)
    .where('link_shared_at', 'is', null)
    .execute();
}

/** Keeps the first time. */
export async function markOpened({ db, clock }: Context, token: string): Promise<void> {
  await db
    .updateTable('invitation')
    .set({ opened_at: clock.now() })
    .where('token', '=', currentToken(token))
    .where('opened_at', 'is', null)
    .execute();
}

export function writeInvitation(
  db: Db,
  guestId: string,
  changes: Updateable<Tables['invitation']>,
): Promise<Row<'invitation'>> {
  return db
    .updateTable('invitation')
    .set(changes)
    .where('guest_id', '=', guestId)
    .returningAll()
    .executeTakeFirstOrThrow();
}
