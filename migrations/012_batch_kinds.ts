import { type Kysely, type RawBuilder, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table send_batch
      add column kind text not null default 'invitation'
        check (kind in ('invitation', 'nudge', 'reminder', 'change', 'thanks')),
      add column not_invited integer not null default 0,
      -- Whether every recipient's text gave the time and venue of that moment.
      add column holds_details boolean not null default false;

    ${notYetTold(sql`(kind = 'invitation' or batch_id in (select id from send_batch where holds_details))`)}
  `.execute(db);
}

/** Keeps the batches, and each job's own kind. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    ${notYetTold(sql`kind in ('invitation', 'change')`)}
    alter table send_batch drop column kind, drop column not_invited, drop column holds_details;
  `.execute(db);
}

function notYetTold(isTelling: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`
    create or replace view guest_not_yet_told as
      select invitation.guest_id, guest.event_id
      from invitation
      join guest on guest.id = invitation.guest_id
      join event on event.id = guest.event_id
      left join lateral (
        select created_at as written_at, finished_at as told_at
        from message_job
        where invitation_id = invitation.id and ${isTelling}
          and status in ('sent', 'delivered') and not rehearsal
        union all
        select marked_at, marked_at
        from hand_mark
        where invitation_id = invitation.id and purpose in ('invitation', 'change')
        order by told_at desc, written_at desc
        limit 1
      ) as last_word on true
      where invitation.status in ('pending', 'accepted') and event.called_off_at is null
        and exists (
          select from event_change,
            unnest(array[written_at, invitation.opened_at, invitation.answered_at]) as seen_at
          where event_change.event_id = guest.event_id and is_outdated
            and seen_at >= held_since and seen_at < changed_at
            and (written_at is null or seen_at >= written_at)
        );
  `;
}
