import type { ToDo } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

/** What is left to do for a guest, or why nothing is: their mail is on its way, or they answered. */
export type Stage = ToDo | 'waiting' | 'answered';

const STATUS = sql`(select status from invitation where guest_id = guest.id)`;

/**
 * For a query on `guest`, which may have their answer's status at hand. One expression, so that
 * their mail is looked up once for every count.
 */
export const stageOf = (status: RawBuilder<unknown> = STATUS): RawBuilder<Stage> => sql`(
  select case
    when is_invited then case ${status} when 'pending' then 'follow_up' else 'answered' end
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
