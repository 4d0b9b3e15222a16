import type { Db, Row } from '@dawat/db';
import { invalidFields, notFound } from '@dawat/domain';
import { sql } from 'kysely';
import type { Context } from '../core/context.ts';
import { isOfLiveEvent } from '../core/reach.ts';
import type { Teammate } from './schemas.ts';
import { forgetDevicesOf } from './sign-in/devices.ts';
import { endSessionsOf } from './sign-in/sessions.ts';

/** What to call the `admin_user` of a query. The owner has no name, and an inviter no address. */
export const TEAMMATE_NAME = sql<string>`coalesce(admin_user.name, admin_user.email)`;

/** Everyone but the owner, or the one who is asked for. */
export function findTeammates({ db, clock }: Context, id?: string): Promise<Teammate[]> {
  return db
    .selectFrom('admin_user')
    .select(['id', 'email', 'role', TEAMMATE_NAME.as('name')])
    .select([
      sql<string[]>`array(
        select event_id from role_grant
        where admin_user_id = admin_user.id and ${isOfLiveEvent('role_grant.event_id')}
        order by event_id
      )`.as('event_ids'),
      sql<number>`(select count(*)::int from guest where inviter_id = admin_user.id)`.as('guests'),
      sql<Teammate['access']>`case
        when ended_at is not null then 'ended'
        when exists (
          select from access_link where admin_user_id = admin_user.id and expires_at > ${clock.now()}
        ) then 'link_waiting'
        when password_hash is not null or exists (
          select from session where admin_user_id = admin_user.id and expires_at > ${clock.now()}
        ) then 'joined'
        else 'needs_link'
      end`.as('access'),
    ])
    .where('role', '<>', 'owner')
    .$narrowType<Pick<Teammate, 'role'>>()
    .where((eb) => eb.and({ id }))
    .orderBy(sql`ended_at is not null`)
    .orderBy('created_at')
    .execute();
}

export async function requireTeammate(tx: Context, id: string): Promise<Teammate> {
  const [member] = await findTeammates(tx, id);
  if (!member) throw notFound('member of the team');
  return member;
}

/** Takes away every way in: devices, link and password. */
export async function shutOut({ db }: Context, id: string): Promise<void> {
  await endSessionsOf(db, id);
  await forgetDevicesOf(db, id);
  await withdrawJoinLink(db, id);
  await db
    .updateTable('admin_user')
    .set({ name: TEAMMATE_NAME, email: null, password_hash: null })
    .where('id', '=', id)
    .execute();
}

export async function withdrawJoinLink(db: Db, id: string): Promise<void> {
  await db.deleteFrom('access_link').where('admin_user_id', '=', id).execute();
}

export async function insertTeammate(
  db: Db,
  member: Pick<Teammate, 'name' | 'role'>,
): Promise<string> {
  return (
    await db.insertInto('admin_user').values(member).returning('id').executeTakeFirstOrThrow()
  ).id;
}

export async function writeTeammate(
  db: Db,
  id: string,
  changes: Partial<Row<'admin_user'>>,
): Promise<void> {
  await db.updateTable('admin_user').set(changes).where('id', '=', id).execute();
}

export async function grantEvents(
  db: Db,
  admin_user_id: string,
  eventIds: string[],
): Promise<void> {
  await db.deleteFrom('role_grant').where('admin_user_id', '=', admin_user_id).execute();
  if (eventIds.length === 0) return;
  const events = await db
    .selectFrom('event')
    .select('id')
    .where('id', 'in', eventIds)
    .where('deletion_id', 'is', null)
    .forKeyShare()
    .execute();
  if (events.length < eventIds.length) {
    throw invalidFields([{ field: 'event_ids', message: 'One of these events does not exist.' }]);
  }
  await db
    .insertInto('role_grant')
    .values(eventIds.map((event_id) => ({ admin_user_id, event_id })))
    .execute();
}
