import type { Db, Row, Tables } from '@dawat/db';
import { isLoopback } from '@dawat/domain';
import { modeInForce, PRESENT_VERSION } from '@dawat/worker';
import { sql, type Updateable } from 'kysely';
import type { Context } from '../core/context.ts';
import { openedBy } from './links.ts';

const WITH_PRESENT_VERSION = sql<
  number[]
>`array(select unnest(seen_versions) union select ${PRESENT_VERSION})`;

export async function markLinksShared(db: Db, guests: { id: string }[], now: Date): Promise<void> {
  await db
    .updateTable('invitation')
    .set({ link_shared_at: now })
    .where(sql<boolean>`guest_id = any(${guests.map(({ id }) => id)}::uuid[])`)
    .where('link_shared_at', 'is', null)
    .execute();
}

/** For all of a link's events. Keeps the first time. */
export async function markOpened(context: Context, token: string): Promise<void> {
  const { db, clock, mail, publicUrl } = context;
  const isOpened = sql<boolean>`guest_id = any(array(select guest_id from ${openedBy(token)} as opened))`;
  // A link that opens for anyone, and was never in the outbox, may have been copied to its guest.
  const is_rehearsed = sql<boolean>`${modeInForce(mail)} = 'rehearsal'
    and status = 'pending' and not is_unsure and message is null
    and (${isLoopback(publicUrl)} or exists (select from guest_mail where ${isOpened} and rehearsal))`;
  await db
    .updateTable('invitation')
    .set({ opened_at: clock.now(), seen_versions: WITH_PRESENT_VERSION, is_rehearsed })
    .where(isOpened)
    .where('opened_at', 'is', null)
    .execute();
}

/** Whoever has just answered holds the present details. One who has neither answered nor opened holds none. */
export async function noteAnswered(db: Db, guestId: string): Promise<void> {
  await sql`
    update invitation set seen_versions = case
      when status <> 'pending' or is_unsure then ${WITH_PRESENT_VERSION}
      when opened_at is not null then seen_versions else '{}' end
    where guest_id = ${guestId}
  `.execute(db);
}

/** From now on, what this guest's invitation holds, or everyone's, is never offered for clearing as a rehearsal's. */
export async function noteReal(db: Db, guestId?: string): Promise<void> {
  await db
    .updateTable('invitation')
    .set({ is_rehearsed: false })
    .where('is_rehearsed', '=', true)
    .$if(guestId !== undefined, (query) => query.where('guest_id', '=', guestId ?? null))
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
