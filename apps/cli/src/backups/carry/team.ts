import type { Db } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';
import { addPresentRows } from './present.ts';

/** When a log last speaks of the access of `member`. */
const lastChangeIn = (log: string): RawBuilder<unknown> => sql`(
  select max(at) from ${sql.table(log)}
  where subject_id = member.id and action ~ '^(team|password)[.]'
    or actor_id = member.id and action = 'session.others_ended'
)`;

const IS_CARRIED = sql`admin_user_id in (select id from carried_member)`;

/** Each member keeps the access that they have now, unless the backup changed it later. */
export async function carryTeam(db: Db): Promise<void> {
  await sql`
    create temporary table carried_member on commit drop as
    select * from present_admin_user as member
    where ${lastChangeIn('audit_entry')} is null
      or ${lastChangeIn('audit_entry')} <= ${lastChangeIn('present_audit_entry')}
      or not exists (select from present_audit_entry);

    -- Frees the addresses first, since one may have passed from one member to another.
    update admin_user set name = coalesce(name, email), email = null, password_hash = null
    where email in (select email from carried_member);

    update admin_user
    set (name, role, email, password_hash, ended_at) =
      (member.name, member.role, member.email, member.password_hash, member.ended_at)
    from carried_member as member where member.id = admin_user.id;

    delete from role_grant where ${IS_CARRIED} and not exists (
      select from since where action = 'event.deleted' and event_id = role_grant.event_id
        and role_grant.admin_user_id not in (
          select subject_id from since where action = 'team.member_updated'
        )
    );
    delete from session where ${IS_CARRIED};
    delete from access_link where ${IS_CARRIED};
    delete from known_device where ${IS_CARRIED};
    delete from reset_link;
  `.execute(db);
  await addPresentRows(db, 'admin_user', sql`id in (select id from carried_member)`);
  await addPresentRows(db, 'role_grant', sql`${IS_CARRIED} and event_id in (select id from event)`);
  await addPresentRows(db, 'session', IS_CARRIED);
  await addPresentRows(db, 'access_link', IS_CARRIED);
  await addPresentRows(db, 'known_device', IS_CARRIED);
}

/** For when nobody can tell whose access has ended. */
export async function signEveryoneOut(db: Db): Promise<void> {
  await sql`delete from session; delete from access_link; delete from reset_link`.execute(db);
}
