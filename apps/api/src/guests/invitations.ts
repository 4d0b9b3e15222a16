import type { Db, Row, Tables } from '@dawat/db';
import { sql, type Updateable } from 'kysely';
import type { Context } from '../core/context.ts';
import { guestAt } from './links.ts';

export async function markLinksShared(db: Db, guests: { id: string }[], now: Date): Promise<void> {
  await db
    .updateTable('invitation')
    .set({ link_shared_at: now })
    .where(sql<boolean>`guest_id = any(${guests.map(({ id }) => id)}::uuid[])`)
    .where('link_shared_at', 'is', null)
    .execute();
}

/** Keeps the first time. */
export async function markOpened({ db, clock }: Context, pageToken: string): Promise<void> {
  await db
    .updateTable('invitation')
    .set({ opened_at: clock.now() })
    .where('guest_id', '=', guestAt(pageToken))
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
