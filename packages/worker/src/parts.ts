// A confirmation or a wave's mail is worded as it leaves, so until then guests can join it or drop out.
import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import type { JobKind, JobReason } from '@dawat/domain';
import { sql } from 'kysely';
import { PRESENT_VERSION } from './about.ts';

/** What a job says of one guest's event. */
export interface Part {
  job_id: string;
  guest_id: string;
}

export interface NewPart extends Part {
  kind: JobKind;
  wave_run_id?: string;
}

/** For waiting jobs that are locked. Each takes its new link, which must open all its events. */
export async function addParts(
  db: Db,
  parts: NewPart[],
  links: { id: string; token: string | undefined }[],
): Promise<void> {
  if (links.length === 0) return;
  await sql`
    with added as (
      insert into message_guest (job_id, guest_id, kind, wave_run_id, tells, version)
      select *, false, ${PRESENT_VERSION} from json_to_recordset(${JSON.stringify(parts)})
        as part (job_id uuid, guest_id uuid, kind text, wave_run_id uuid)
      on conflict do nothing
    )
    update message_job set token = link.token
    from json_to_recordset(${JSON.stringify(links)}) as link (id uuid, token text)
    where message_job.id = link.id
  `.execute(db);
  await followFirstPart(
    db,
    links.map(({ id }) => id),
  );
}

/**
 * For jobs that are claimed or locked. Each part becomes a skipped job of its own, so that the log
 * tells why, and a wave that is wanted again finds it. Leave each job at least one part.
 */
export async function leaveOut(
  db: Db,
  parts: (Part & { reason: JobReason })[],
  now: Date,
): Promise<void> {
  if (parts.length === 0) return;
  const given = parts.map((part) => ({ ...part, id: randomUUID() }));
  await sql`
    with part as (
      select * from json_to_recordset(${JSON.stringify(given)})
        as part (id uuid, job_id uuid, guest_id uuid, reason text)
    ), moved as (
      update message_guest as about set job_id = part.id from part
      where (about.job_id, about.guest_id) = (part.job_id, part.guest_id)
      returning part.*, kind
    )
    insert into message_job (id, idempotency_key, event_id, kind, status, reason, finished_at,
      priority, rehearsal, locale, token, override_quiet_hours, run_at, created_at)
    select moved.id, job_id || ':left-out-' || moved.id, place.event_id, moved.kind, 'skipped',
      moved.reason, ${now},
      priority, rehearsal, locale, token, override_quiet_hours, run_at, job.created_at
    from moved join message_job as job on job.id = job_id join place on place.id = guest_id
  `.execute(db);
  await followFirstPart(
    db,
    parts.map(({ job_id }) => job_id),
  );
}

/** A job takes its turn, and is listed, by its first event. */
async function followFirstPart(db: Db, jobIds: string[]): Promise<void> {
  await sql`
    update message_job as job set (event_id, kind, is_for_wedding) = (
      select place.event_id, about.kind, job.is_for_wedding or count(*) over () > 1
      from message_guest as about join place on place.id = guest_id join event on event.id = place.event_id
      where job_id = job.id
      order by starts_at, event.id limit 1
    )
    where id = any(${jobIds}::uuid[]) and exists (select from message_guest where job_id = job.id)
  `.execute(db);
}
