import type { Db } from '@dawat/db';
import { type Actor, authorize, can, type JobKind, type PauseReason } from '@dawat/domain';
import {
  endOwnersPause,
  endPauseEarly,
  readDailyAllowance,
  readMail,
  shareFor,
  wakeSenders,
} from '@dawat/worker';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { findOldLinks } from './old-links.ts';
import type { Sender } from './schemas.ts';

export async function getSender(context: Context, actor: Actor): Promise<Sender> {
  authorize(actor, 'mail.view');
  const pause = await findPause(context);
  return {
    pause: pause && { reason: pause.reason, until: pause.until?.toISOString() ?? null },
    can_resume: pause !== null && can(actor, permissionToEnd(pause.reason)),
    lacks_transport:
      (await readMail(context)).holdsGuestMail &&
      (await isRealMailWaiting(context.db, 'for_guests')),
    old_links: can(actor, 'install.check')
      ? await findOldLinks(context.db, context.clock.now())
      : null,
  };
}

/** Ends the pause now. If its fault remains, the next mail brings it back. */
export function resumeSender(context: Context, actor: Actor): Promise<Sender> {
  return inTransaction(context, { named: 'sender' }, async (tx) => {
    authorize(actor, 'mail.send');
    const pause = await findPause(tx);
    if (pause) {
      authorize(actor, permissionToEnd(pause.reason));
      await (pause.until ? endPauseEarly(tx.db, tx.clock.now()) : endOwnersPause(tx.db));
      await recordAudit(tx, actor, { action: 'sender.resumed', details: { reason: pause.reason } });
      await wakeSenders(tx.db);
    }
    return getSender(tx, actor);
  });
}

/** `until` is `null` for the pause that only the owner ends. */
export async function findPause({
  db,
  clock,
}: Pick<Context, 'db' | 'clock'>): Promise<{ reason: PauseReason; until: Date | null } | null> {
  const { paused_until: until, pause_reason: reason } = await db
    .selectFrom('sender')
    .select(['paused_until', 'pause_reason'])
    .executeTakeFirstOrThrow();
  if (!reason || !until) return null;
  if (reason === 'restored') return { reason, until: null };
  const now = clock.now();
  if (until > now) return { reason, until };
  // It has run out, and holds all but one mail until that one is taken.
  return (await isRealMailWaiting(db, 'any', now)) ? { reason, until: now } : null;
}

const permissionToEnd = (reason: PauseReason): 'sender.resume' | 'mail.send' =>
  reason === 'restored' ? 'sender.resume' : 'mail.send';

async function isRealMailWaiting(
  db: Db,
  which: 'any' | 'for_guests',
  dueBy?: Date,
): Promise<boolean> {
  const job = await db
    .selectFrom('message_job')
    .select('id')
    .where((eb) => eb('status', '=', 'queued').or('status', '=', 'sending'))
    .where('rehearsal', '=', false)
    .$if(which === 'for_guests', (query) => query.where('kind', '<>', 'test'))
    .where((eb) => (dueBy ? eb('run_at', '<=', dueBy) : eb.lit(true)))
    .limit(1)
    .executeTakeFirst();
  return job !== undefined;
}

export interface Hold {
  reason: string;
  until: Date | null;
}

export type HoldOf = (job: { rehearsal: boolean; priority: number; kind: JobKind }) => Hold | null;

/** What keeps a due job from going: the sender's state, which is not written on the job. */
export async function readHolds(context: Context): Promise<HoldOf> {
  const { db, clock } = context;
  const mail = await readMail(context);
  const pause = await findPause(context);
  const allowance =
    pause || !mail.transport ? null : await readDailyAllowance(db, mail, clock.now());
  return (job) => {
    if (job.rehearsal) return null;
    if (job.kind === 'test' ? !mail.transport : mail.holdsGuestMail)
      return pause ?? { reason: 'no_transport', until: null };
    const until = allowance?.countedUntil[shareFor(job, allowance.cap) - 1];
    return until ? { reason: 'daily_cap', until } : pause;
  };
}
