import { type Actor, checkLumpSums, valuesOrRefuse } from '@dawat/domain';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { refuseUnseen } from '../http/seen.ts';
import { countHeads } from './head-count.ts';
import { replaceLumpSums } from './queries.ts';
import type { HeadCount, LumpSums } from './schemas.ts';

/** Replaces them all, so that a request sent twice counts nobody twice. */
export function setLumpSums(
  context: Context,
  actor: Actor,
  eventId: string,
  { lump_sums, seen }: LumpSums,
): Promise<HeadCount> {
  return inTransaction(context, async (tx) => {
    await requireEvent(tx.db, actor, 'event.edit', eventId, 'exclusive');
    const sums = valuesOrRefuse(checkLumpSums(lump_sums));
    refuseUnseen(seen, await countHeads(tx.db, eventId), { lump_sums: sums });
    await replaceLumpSums(tx.db, eventId, sums);
    const count = await countHeads(tx.db, eventId);
    const details = { lump_sums: sums.length, heads: count.total - count.confirmed };
    await recordAudit(tx, actor, { action: 'lump_sums.updated', eventId, details });
    return count;
  });
}
