import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import type { JobAudience, JobKind, JobReason, Locale } from '@dawat/domain';
import { sql } from 'kysely';
import { PRESENT_VERSION } from './about.ts';
import { retryRefusedAccount } from './queue/pause.ts';

/** Lower goes first, so mail that somebody is waiting for passes a batch. */
export const PRIORITY = { awaited: 10, batch: 50 } as const;

/** These tell a guest of the details, however they were reworded. */
export const KINDS_THAT_TELL: JobKind[] = ['invitation', 'change'];

/** What the jobs of one send have in common. */
export interface Send {
  kind: JobKind;
  priority: (typeof PRIORITY)[keyof typeof PRIORITY];
  rehearsal: boolean;
  overrideQuietHours: boolean;
  /** As for any mail about several events: the wedding's clocks, and one unsubscribe link for all. */
  isForWedding?: boolean;
  audience?: JobAudience;
  waveRunId?: string;
  batchId?: string;
  /** At once, if left out. */
  runAt?: Date;
  /** Why it waits until then, where the host should be told. */
  reason?: JobReason;
  /** Who gets a test mail. */
  adminUserId?: string;
}

export interface JobToEnqueue {
  idempotencyKey: string;
  locale: Locale;
  /** The first of the events that it is about, by whose needs it takes its turn. */
  eventId: string;
  /** Of one household, and none for a test. Lock their invitations, or they may be deleted meanwhile. */
  guestIds: string[];
  /** The link that it carries. */
  token?: string;
  /** Without these two, the kind's template words the mail when it is sent. */
  subject?: string;
  body?: string;
}

/**
 * Queues jobs in one statement, and gives their ids. The commit wakes the senders. A key that is
 * taken is an error: a repeat is caught earlier, by the row of its batch or wave.
 */
export async function enqueue(
  db: Db,
  send: Send,
  jobs: JobToEnqueue[],
  now: Date,
): Promise<string[]> {
  const ids = jobs.map(() => randomUUID());
  await sql`
    with about as (
      insert into message_guest (kind, tells, version, wave_run_id, job_id, guest_id)
      select ${send.kind}, ${KINDS_THAT_TELL.includes(send.kind)}, ${PRESENT_VERSION},
        ${send.waveRunId ?? null}::uuid, * from unnest(
        ${jobs.flatMap((job, at) => job.guestIds.map(() => ids[at]))}::uuid[],
        ${jobs.flatMap((job) => job.guestIds)}::uuid[]
      ) as named (job_id, guest_id)
    )
    insert into message_job (batch_id, admin_user_id, kind, audience, priority, rehearsal,
      override_quiet_hours, run_at, reason, created_at,
      id, event_id, is_for_wedding, idempotency_key, token, locale, subject, body_text)
    select ${send.batchId ?? null}, ${send.adminUserId ?? null}, ${send.kind},
      ${send.audience ?? 'anyone'}, ${send.priority}, ${send.rehearsal},
      ${send.overrideQuietHours}, ${send.runAt ?? now},
      ${send.reason ?? null}, ${now}, job.*
    from unnest(
      ${ids}::uuid[],
      ${jobs.map((job) => job.eventId)}::uuid[],
      ${jobs.map((job) => send.isForWedding || job.guestIds.length > 1)}::boolean[],
      ${jobs.map((job) => job.idempotencyKey)}::text[],
      ${jobs.map((job) => job.token)}::text[],
      ${jobs.map((job) => job.locale)}::text[],
      ${jobs.map((job) => job.subject)}::text[],
      ${jobs.map((job) => job.body)}::text[]
    ) as job
  `.execute(db);
  if (!send.rehearsal) await retryRefusedAccount(db, now);
  await wakeSenders(db);
  return ids;
}

/** In a transaction, they hear it at the commit. */
export async function wakeSenders(db: Db): Promise<void> {
  await sql`notify message_jobs`.execute(db);
}
