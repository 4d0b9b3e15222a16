import type { Db, Row } from '@dawat/db';
import { sql } from 'kysely';

/** What a provider can report of a mail, weakest first. A job only ever moves down this list. */
const FATES = {
  sent: { status: 'sent', reason: null },
  rejected: { status: 'failed', reason: 'provider_rejected' },
  withheld: { status: 'failed', reason: 'provider_suppressed' },
  delivered: { status: 'delivered', reason: null },
  soft_bounce: { status: 'bounced', reason: 'soft_bounce' },
  hard_bounce: { status: 'bounced', reason: 'hard_bounce' },
} as const;
export type Fate = keyof typeof FATES;

export interface Feedback {
  jobId: string | null;
  providerMessageId: string;
  /** Where the mail went, which need not be the guest's address today. */
  address: string | null;
  fate: Fate;
  isComplaint: boolean;
}

type ReportedJob = Pick<
  Row<'message_job'>,
  'id' | 'status' | 'reason' | 'attempts' | 'unknown_outcomes' | 'address_hash' | 'finished_at'
>;

/** Call it in a transaction. Gives `false`, and changes nothing, if the mail is not known as ours. */
export async function recordFeedback(db: Db, feedback: Feedback, now: Date): Promise<boolean> {
  const { jobId, providerMessageId, address, fate, isComplaint } = feedback;
  const job = await db
    .selectFrom('message_job')
    .select(['id', 'status', 'reason', 'attempts', 'unknown_outcomes'])
    .select(['address_hash', 'finished_at'])
    .where(jobId ? 'id' : 'provider_message_id', '=', jobId ?? providerMessageId)
    .where('rehearsal', '=', false)
    .forNoKeyUpdate()
    .executeTakeFirst();
  // A tagged mail is ours even if its job has gone with a deleted event.
  if (!job && !jobId) return false;

  const hash = address ? await hashAddress(db, address) : (job?.address_hash ?? null);
  if (hash && fate === 'hard_bounce') await suppress(db, hash, 'hard_bounce', now);
  if (hash && isComplaint) await suppress(db, hash, 'complaint', now);
  if (!job || rankOf(job) >= rankOf(FATES[fate])) return true;

  const wasSettled = rankOf(job) >= 0;
  const isOnTheWire = job.status === 'sending';
  const wasOnlyCopy = !wasSettled && !isOnTheWire && job.unknown_outcomes === 1;
  await db
    .updateTable('message_job')
    .set({
      ...FATES[fate],
      provider_message_id: providerMessageId,
      address_hash: hash,
      finished_at: wasSettled ? job.finished_at : now,
      attempts: job.attempts + Number(isOnTheWire),
      unknown_outcomes: wasOnlyCopy ? 0 : job.unknown_outcomes,
      // Ending the claim fences the sender's own outcome, which knows less.
      claim_id: null,
      lease_until: null,
    })
    .where('id', '=', job.id)
    .execute();
  return true;
}

/** Stops all mail to an address, for every event. */
export async function suppress(
  db: Db,
  addressHash: Buffer | null,
  reason: 'hard_bounce' | 'complaint',
  now: Date,
): Promise<void> {
  await sql`
    insert into suppression (wedding_id, address_hash, reason, created_at)
    select id, ${addressHash}, ${reason}, ${now} from wedding
    on conflict do nothing
  `.execute(db);
}

/** -1 for a job whose mail is not known to have left. */
function rankOf({ status, reason }: Pick<ReportedJob, 'status' | 'reason'>): number {
  return Object.values(FATES).findIndex(
    (fate) => fate.status === status && (fate.reason === null || fate.reason === reason),
  );
}

async function hashAddress(db: Db, address: string): Promise<Buffer | null> {
  const wedding = await db
    .selectFrom('wedding')
    .select(sql<Buffer>`address_hash(address_key, ${address})`.as('hash'))
    .executeTakeFirst();
  return wedding?.hash ?? null;
}
