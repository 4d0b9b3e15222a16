import type { Db } from '@dawat/db';
import type { JobReason, PauseReason } from '@dawat/domain';
import { sql } from 'kysely';
import type { Fault } from '../transports/transport.ts';
import type { Job } from './load-jobs.ts';

/**
 * A reply seldom says whether it is about one recipient or the whole account, so behaviour decides:
 * when this many addresses in a row are turned away, with no mail taken between, it is the account.
 */
const ADDRESSES_IN_A_ROW = 3;

/** What fails a mail when it comes alone, and is undone if the account turns out to be the cause. */
const REFUSALS: JobReason[] = ['recipient_refused', 'recipient_not_verified', 'message_refused'];

/** Explained addresses do not count, or a new batch for those who failed would look the same. */
const IS_THE_ACCOUNT = sql<boolean>`(
  select count(distinct address_hash) >= ${ADDRESSES_IN_A_ROW} from mail_doubt
  where is_open and address_hash not in (select address_hash from mail_doubt where is_explained)
)`;

type MailFault = Exclude<Fault, { kind: 'pause' }>;

export interface Doubt {
  /** Set once the account is held to be the cause. */
  pause: PauseReason | null;
  /** No mail was taken since this job's last try, so this try says nothing new of its recipient. */
  isUnproven: boolean;
}

/** Notes a fault that could have either cause, and judges it. `null` for any other. Safe to repeat. */
export async function weighFault(db: Db, job: Job, fault: MailFault): Promise<Doubt | null> {
  const pause = pauseIfAccounts(fault);
  if (!pause) return null;
  const { rows: earlier } = await sql`
    with noted as (
      insert into mail_doubt (job_id, address_hash)
      select id, ${job.address_hash} from message_job where id = ${job.id} and not ${IS_THE_ACCOUNT}
      on conflict (job_id) do update set address_hash = excluded.address_hash, is_open = true
    )
    select from mail_doubt where job_id = ${job.id} and is_open
  `.execute(db);
  // Asked apart, so that of several faults at one instant the last sees them all.
  const { is_account } = await db
    .selectNoFrom(IS_THE_ACCOUNT.as('is_account'))
    .executeTakeFirstOrThrow();
  return { pause: is_account ? pause : null, isUnproven: earlier.length > 0 };
}

function pauseIfAccounts(fault: MailFault): PauseReason | null {
  switch (fault.kind) {
    case 'unknown':
      return 'outage';
    case 'retry':
      return fault.reason === 'internal_error' ? null : 'outage';
    case 'fail':
      if (fault.reason === 'recipient_not_verified') return 'sandbox';
      return REFUSALS.includes(fault.reason) ? 'refusing' : null;
  }
}

/** Queues again what failed before the account was seen to be the cause, unless it was sent anew. */
export async function giveBackRefused(db: Db, now: Date): Promise<void> {
  await sql`
    update message_job
    set status = 'queued', reason = 'sender_paused', run_at = ${now}, finished_at = null
    where id = any(array(
      select id from message_job as job
      where id in (select job_id from mail_doubt where is_open) and ${IS_THE_ACCOUNT}
        and status = 'failed' and reason = any(${REFUSALS}::text[])
        and exists (
          select from message_guest as own
          where job_id = job.id and not exists (
            select from guest_mail
            where guest_id = own.guest_id and kind = own.kind and not rehearsal and created_at > job.created_at
          )
        )
      for no key update skip locked
    ))
  `.execute(db);
}

/** The service took a mail, so the account works, and so does this address. */
export async function clearDoubts(db: Db, addressHash: Buffer | null): Promise<void> {
  await sql`
    with doubt as (
      select job_id, address_hash = ${addressHash} as is_disproved from mail_doubt
      where is_open or address_hash = ${addressHash}
      for update skip locked
    ), disproved as (
      delete from mail_doubt where job_id in (select job_id from doubt where is_disproved)
    )
    update mail_doubt set is_open = false, is_explained = true
    where job_id in (select job_id from doubt where not is_disproved)
  `.execute(db);
}
