import {
  type Actor,
  authorize,
  checkWedding,
  valuesOrRefuse,
  WEDDING_DEFAULTS,
} from '@dawat/domain';
import { reconsiderQuietHours } from '@dawat/worker';
import { changedFields, recordAudit } from '../audit/record.ts';
import { recordChangeOfWeddingZone } from '../changes/record-change.ts';
import { type Context, inTransaction } from '../context.ts';
import { findWedding, upsertWedding } from './queries.ts';
import type { Wedding, WeddingInput } from './schemas.ts';

/** Creates the wedding or replaces it: a field that is left out returns to its default. */
export function saveWedding(context: Context, actor: Actor, input: WeddingInput): Promise<Wedding> {
  authorize(actor, 'wedding.edit');
  const fields = valuesOrRefuse(checkWedding({ ...WEDDING_DEFAULTS, ...input }));
  return inTransaction(context, async (tx) => {
    const before = await findWedding(tx.db);
    const wedding = await upsertWedding(tx.db, { ...fields, is_sample: false });
    if (before) await recordChangeOfWeddingZone(tx, actor, before.time_zone, wedding.time_zone);
    await reconsiderQuietHours(tx.db, tx.clock.now());
    await recordAudit(tx, actor, {
      action: before ? 'wedding.updated' : 'wedding.created',
      subjectId: wedding.id,
      details: { fields: changedFields(before ?? {}, fields) },
    });
    return wedding;
  });
}
