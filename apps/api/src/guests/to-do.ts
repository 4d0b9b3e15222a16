import type { ToDo } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

/** What is left to do for a guest, or why nothing is: mail is on its way, they were just asked, or they answered. */
export type Stage = ToDo | 'waiting' | 'asked' | 'answered';

/** How long a guest is left in peace after being asked. */
export const DAYS_TO_ANSWER = 3;

/** What is to do depends on the day, so that filter comes with the time. */
export type Timed<Filters> = Filters & ({ to_do?: undefined; now?: Date } | { now: Date });

const STATUS = sql`(select status from invitation where guest_id = guest.id)`;

/** For a query on `guest`: invited or followed up in the last days, or a follow-up is on its way. */
function wasJustAsked(now: Date): RawBuilder<boolean> {
  const since = sql`${now}::timestamptz - make_interval(days => ${DAYS_TO_ANSWER})`;
  return sql`(exists (
    select from guest_mail
    where guest_id = guest.id and kind in ('invitation', 'nudge') and not rehearsal
      and (status in ('queued', 'sending') or status in ('sent', 'delivered') and finished_at >= ${since})
  ) or exists (
    select from hand_mark join invitation on invitation.id = invitation_id
    where guest_id = guest.id and purpose <> 'change' and marked_at >= ${since}
  ))`;
}

/**
 * For a query on `guest`, which may have their answer's status at hand. One expression, so that
 * their mail is looked up once for every count.
 */
export const stageOf = (now: Date, status: RawBuilder<unknown> = STATUS): RawBuilder<Stage> => sql`(
  select case
    when is_invited then case
      when ${status} <> 'pending' then 'answered'
      when ${wasJustAsked(now)} then 'asked'
      else 'follow_up'
    end
    else case delivery
      when 'waiting' then 'waiting'
      when 'failed' then 'invite_again'
      else (
        select case when exclusion is null then 'invite_by_mail' else 'invite_by_hand' end
        from guest_exclusion where guest_id = guest.id
      )
    end
  end
  from guest_delivery where guest_id = guest.id
)`;
