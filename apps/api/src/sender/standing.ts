import type { Db } from '@dawat/db';
import { type Actor, authorize, can, type PauseReason } from '@dawat/domain';
import { endOwnersPause, endPauseEarly, readDailyAllowance, wakeSenders } from '@dawat/worker';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import type { DailyCap, Sender } from './schemas.ts';

export async function getSender(context: Context, actor: Actor): Promise<Sender> {
  authorize(actor, 'mail.view');
  const pause = await findPause(context);
  return {
    pause: pause && { reason: pause.reason, until: pause.until?.toISOString() ?? null },
    can_resume: pause !== null && can(actor, permissionToEnd(pause.reason)),
    lacks_transport: !context.mail.transport && (await countWaiting(context.db)) > 0,
  };
}

/** Ends the pause now. If its fault remains, the next mail brings it back. */
export function resumeSender(context: Context, actor: Actor): Promise<Sender> {
  return inTransaction(context, async (tx) => {
    authorize(actor, 'mail.send');
    await tx.db.selectFrom('sender').select('singleton').forNoKeyUpdate().execute();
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
  if (!reason || !until || until <= clock.now()) return null;
  return { reason, until: reason === 'restored' ? null : until };
}

/** How the cap would spread this many more mails, behind those waiting. `null` if all go today. */
export async function forecastDays(
  { db, mail, clock }: Context,
  mails: number,
): Promise<DailyCap | null> {
  const allowance = await readDailyAllowance(db, mail, clock.now());
  if (!allowance) return null;
  const room = allowance.left - (await countWaiting(db));
  if (mails === 0 || mails <= room) return null;
  const days = 1 + Math.ceil((mails - room) / allowance.perDay);
  return { per_day: allowance.perDay, today: Math.max(0, room), days };
}

const permissionToEnd = (reason: PauseReason): 'sender.resume' | 'mail.send' =>
  reason === 'restored' ? 'sender.resume' : 'mail.send';

async function countWaiting(db: Db): Promise<number> {
  const { count } = await db
    .selectFrom('message_job')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('status', '=', 'queued')
    .where('rehearsal', '=', false)
    .executeTakeFirstOrThrow();
  return count;
}
