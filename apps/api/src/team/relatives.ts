import type { Db } from '@dawat/db';
import { type Actor, authorize, invalidFields } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { inReach } from '../core/reach.ts';
import { TEAMMATE_NAME } from './queries.ts';
import type { Relative } from './schemas.ts';

/** Whether the `admin_user` of a query could see a guest of this event who was assigned to them. */
function canInviteTo(eventId: string | RawBuilder<unknown>): RawBuilder<boolean> {
  return sql`(admin_user.ended_at is null and (
    admin_user.role in ('owner', 'inviter') or admin_user.role = 'co_host' and exists (
      select from role_grant
      where admin_user_id = admin_user.id and role_grant.event_id = ${eventId}
    )
  ))`;
}

/** Those who can be given guests within the actor's events, and those who still hold some. */
export async function listRelatives(db: Db, actor: Actor): Promise<{ items: Relative[] }> {
  authorize(actor, 'guest.edit');
  const everyone = await db
    .selectFrom('admin_user')
    .select([
      'id',
      TEAMMATE_NAME.as('name'),
      sql<string[]>`array(
        select event.id from event
        where deletion_id is null and ${inReach(actor, 'event.id')} and ${canInviteTo(sql`event.id`)}
      )`.as('event_ids'),
      sql<number>`(
        select count(*)::int from guest
        where inviter_id = admin_user.id and ${inReach(actor, 'guest.event_id')}
          and not ${canInviteTo(sql`guest.event_id`)}
      )`.as('stranded'),
    ])
    .orderBy(TEAMMATE_NAME)
    .execute();
  return { items: everyone.filter(({ event_ids, stranded }) => event_ids.length + stranded > 0) };
}

/** Lets only a host assign guests, and only to someone who will see them at one of these events. `null` is to nobody. */
export async function checkAssignment(
  db: Db,
  actor: Actor,
  eventIds: string | string[],
  inviterId: string | null | undefined,
  field = 'inviter_id',
): Promise<void> {
  if (inviterId === undefined) return;
  const events = [eventIds].flat();
  for (const eventId of [undefined, ...events]) authorize(actor, 'guest.edit', eventId);
  if (inviterId === null) return;
  const relative = await db
    .selectFrom('admin_user')
    .select('id')
    .where('id', '=', inviterId)
    .where(({ or }) => or([canInviteTo(sql`null`), ...events.map(canInviteTo)]))
    .executeTakeFirst();
  if (relative) return;
  const message =
    'Choose an inviter, the owner or a co-host of this event, whose access has not ended.';
  throw invalidFields([{ field, message }], 'not_a_relative');
}
