import type { Db, Row } from '@dawat/db';
import type { Actor, HandPurpose } from '@dawat/domain';
import { sql } from 'kysely';
import { guestInReach } from '../../core/reach.ts';
import { isAmong } from '../../guests/queries.ts';
import type { Turn } from './schemas.ts';

/** By guest: a mark of their link and their event's details, the two things a message must have right. */
export async function findVersions(db: Db, guestIds: string[]): Promise<Map<string, string>> {
  const { rows } = await sql<{ id: string; version: string }>`
    select guest.id, concat_ws('.', link_version, calendar_sequence, (
      -- The hosts of another event may have ended a link that opened this one too.
      select nullif(count(*), 0) from link_guest join link using (token)
      where guest_id = guest.id and ended_by is not null
    )) as version
    from guest
    join invitation on invitation.guest_id = guest.id
    join event on event.id = guest.event_id
    where ${isAmong(guestIds)}
  `.execute(db);
  return new Map(rows.map(({ id, version }) => [id, version]));
}

export async function findLastMark(
  db: Db,
  actor: Actor,
  eventId: string,
  purpose: HandPurpose,
): Promise<Turn['last_handover']> {
  const last = await db
    .selectFrom('hand_mark')
    .innerJoin('invitation', 'invitation.id', 'hand_mark.invitation_id')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .select([sql<string>`handover_id`.as('id'), 'guest.id as guest_id', 'guest.name'])
    .where('admin_user_id', '=', actor.id)
    .where('handover_id', 'is not', null)
    .where('purpose', '=', purpose)
    .where('guest.event_id', '=', eventId)
    .where(guestInReach(actor))
    .orderBy('marked_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last ?? null;
}

export function listMarked(
  db: Db,
  actor: Actor,
  markId: string,
): Promise<{ id: string; guest_id: string }[]> {
  return db
    .selectFrom('hand_mark')
    .innerJoin('invitation', 'invitation.id', 'hand_mark.invitation_id')
    .select(['hand_mark.id', 'guest_id'])
    .where('handover_id', '=', markId)
    .where('admin_user_id', '=', actor.id)
    .execute();
}

export async function insertMark(db: Db, mark: Omit<Row<'hand_mark'>, 'id'>): Promise<void> {
  await db.insertInto('hand_mark').values(mark).execute();
}

export async function deleteMark(db: Db, markId: string): Promise<boolean> {
  const gone = await db.deleteFrom('hand_mark').where('id', '=', markId).executeTakeFirstOrThrow();
  return gone.numDeletedRows > 0;
}

/** Whoever was handed a link that has ended is no longer invited, and nor are these invitations. */
export async function deleteInvitationMarks(
  db: Db,
  endedTokens: string[],
  invitationIds: string[] = [],
): Promise<void> {
  await sql`
    delete from hand_mark
    where purpose = 'invitation'
      and (token = any(${endedTokens}::text[]) or invitation_id = any(${invitationIds}::uuid[]))
  `.execute(db);
}

export async function moveMarks(db: Db, fromId: string, invitation_id: string): Promise<void> {
  await db
    .updateTable('hand_mark')
    .set({ invitation_id })
    .where('invitation_id', '=', fromId)
    .execute();
}
