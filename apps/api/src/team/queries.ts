import { notFound } from '@dawat/domain';
import { sql } from 'kysely';
import type { Context } from '../context.ts';
import type { Member } from './schemas.ts';

/** What to call the `admin_user` of a query. The owner has no name, and an inviter no address. */
export const MEMBER_NAME = sql<string>`coalesce(admin_user.name, admin_user.email)`;

/** Everyone but the owner, or the one who is asked for. */
export function findMembers({ db, clock }: Context, id?: string): Promise<Member[]> {
  return db
    .selectFrom('admin_user')
    .select(['id', 'email', 'role', MEMBER_NAME.as('name')])
    .select([
      sql<string[]>`array(
        select event_id from role_grant where admin_user_id = admin_user.id order by event_id
      )`.as('event_ids'),
      sql<number>`(select count(*)::int from guest where inviter_id = admin_user.id)`.as('guests'),
      sql<Member['access']>`case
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
    .$narrowType<Pick<Member, 'role'>>()
    .where((eb) => eb.and({ id }))
    .orderBy(sql`ended_at is not null`)
    .orderBy('created_at')
    .execute();
}

/** Whatever changes someone's access takes this lock first, joining included. */
export async function lockMember(tx: Context, id: string): Promise<Member> {
  await tx.db.selectFrom('admin_user').select('id').where('id', '=', id).forNoKeyUpdate().execute();
  const [member] = await findMembers(tx, id);
  if (!member) throw notFound('member of the team');
  return member;
}

/** Takes away every way in: devices, link and password. */
export async function shutOut({ db }: Context, id: string): Promise<void> {
  await db.deleteFrom('session').where('admin_user_id', '=', id).execute();
  await db.deleteFrom('access_link').where('admin_user_id', '=', id).execute();
  await db
    .updateTable('admin_user')
    .set({ name: MEMBER_NAME, email: null, password_hash: null })
    .where('id', '=', id)
    .execute();
}
