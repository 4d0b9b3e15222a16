import type { Db, Row } from '@dawat/db';
import DataLoader from 'dataloader';
import { sql } from 'kysely';

const COLUMNS = [
  'status',
  'reason',
  'run_at',
  'attempts',
  'unknown_outcomes',
  'address_hash',
  'provider_message_id',
  'finished_at',
] as const;

export type Changes = Partial<Pick<Row<'message_job'>, (typeof COLUMNS)[number]>>;

interface Ending {
  claimId: string;
  jobId: string;
  changes: Changes;
}

const groups = new WeakMap<Db, DataLoader<Ending, boolean>>();

/**
 * Changes a job and lets go of it, or gives `false` if the claim was lost. Jobs that end in the same
 * turn of the event loop share a commit, so none waits for another.
 */
export async function endClaim(
  db: Db,
  claimId: string,
  jobId: string,
  changes: Changes,
): Promise<boolean> {
  const group =
    groups.get(db) ??
    new DataLoader((endings: readonly Ending[]) => write(db, endings, 'skip locked'), {
      cache: false,
      batchScheduleFn: setImmediate,
    });
  groups.set(db, group);
  const ending = { claimId, jobId, changes };
  // A group could deadlock with the deletion of its guests, so a locked job is waited for alone.
  return (await group.load(ending)) || (await write(db, [ending], '')).includes(true);
}

async function write(
  db: Db,
  endings: readonly Ending[],
  ifLocked: 'skip locked' | '',
): Promise<boolean[]> {
  const jobIds = sql`${endings.map(({ jobId }) => jobId)}::uuid[]`;
  const place = sql`array_position(${jobIds}, id)`;
  const changes = endings.map(({ changes: { address_hash, ...rest } }) => ({
    ...rest,
    address_hash: address_hash && `\\x${address_hash.toString('hex')}`,
  }));
  const columns = sql.raw(COLUMNS.join(', '));
  const { rows } = await sql<{ place: number }>`
    update message_job set claim_id = null, lease_until = null, (${columns}) = (
      select ${columns}
      from jsonb_populate_record(message_job, (${changes}::jsonb[])[${place}])
    )
    where id = any(array(
      select id from message_job
      where id = any(${jobIds}) and claim_id = (${endings.map(({ claimId }) => claimId)}::uuid[])[${place}]
      for no key update ${sql.raw(ifLocked)}
    ))
    returning ${place} as place
  `.execute(db);
  return endings.map((_, index) => rows.some(({ place }) => place === index + 1));
}
