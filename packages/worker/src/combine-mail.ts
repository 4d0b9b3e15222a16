import type { Db } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';
import { isAboutGuests } from './about.ts';
import { skipWaitingJobs } from './withdraw.ts';

/** Gives the kept guest the mail of both. `email` is where mail goes from now on. */
export async function combineMail(
  db: Db,
  keptId: string,
  mergedId: string,
  email: string | null,
  now: Date,
): Promise<void> {
  // A waiting mail is a double if the other guest's like mail is on its way, or reached this address.
  // One that also tells of an event which the other leaves out is still needed.
  const isDouble = sql<boolean>`exists (
    select from message_guest as own, guest_mail as twin join guest on guest.id = twin.guest_id
    where own.job_id = message_job.id and own.guest_id in (${keptId}, ${mergedId})
      and twin.guest_id in (${keptId}, ${mergedId}) and twin.guest_id <> own.guest_id
      and twin.job_id <> own.job_id and (twin.has_live_link or twin.wave_run_id is not null)
      and (twin.kind, twin.rehearsal) = (own.kind, message_job.rehearsal)
      and ${eventsOf('twin.job_id')} @> ${eventsOf('own.job_id')}
      and (twin.batch_id = message_job.batch_id or twin.wave_run_id = own.wave_run_id
        or twin.kind = 'confirmation' and twin.status = 'queued'
        or twin.kind = 'invitation' and not exists (
          select from message_guest join place on place.id = guest_id join event_change using (event_id)
          where job_id = twin.job_id and event_id = any(${eventsOf('own.job_id')}) and last_version >= version
        ))
      and case twin.status
        when 'queued' then twin.guest_id = ${keptId} or not ${eventsOf('own.job_id')} @> ${eventsOf('twin.job_id')}
        when 'sending' then guest.email = ${email}
        else twin.status in ('sent', 'delivered')
          and (select address_hash from message_job as sent where id = twin.job_id)
            = address_hash((select address_key from wedding), ${email})
      end
  )`;
  await skipWaitingJobs(
    db,
    sql`${isAboutGuests([keptId, mergedId])} and ${isDouble}`,
    'guests_merged',
    now,
  );
  await sql`
    update message_guest set guest_id = ${keptId}
    where guest_id = ${mergedId} and job_id not in (select job_id from message_guest where guest_id = ${keptId})
  `.execute(db);
}

function eventsOf(jobId: string): RawBuilder<string[]> {
  return sql`array(
    select event_id from message_guest join place on place.id = guest_id where job_id = ${sql.ref(jobId)}
  )`;
}
