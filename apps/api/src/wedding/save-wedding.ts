import {
  type Actor,
  authorize,
  BLANK_WEDDING,
  checkWedding,
  settleTranslations,
  valuesOrRefuse,
  WEDDING_DEFAULTS,
  WEDDING_TRANSLATIONS,
} from '@dawat/domain';
import { reconsiderQuietHours } from '@dawat/worker';
import { changedFields, recordAudit } from '../core/audit.ts';
import { type Context, inTransaction } from '../core/context.ts';
import { refuseUnseen } from '../core/seen.ts';
import { IN_WEDDING_ZONE } from './events/queries.ts';
import { recordChangeOfWeddingZone } from './events/record-change.ts';
import { findWedding, upsertWedding } from './queries.ts';
import type { Wedding, WeddingInput } from './schemas.ts';

/** Creates the wedding or replaces it: a field that is left out returns to its default. */
export function saveWedding(
  context: Context,
  actor: Actor,
  { seen, still_right, earlier_texts: _, ...input }: WeddingInput,
): Promise<Wedding> {
  authorize(actor, 'wedding.edit');
  const typed = valuesOrRefuse(checkWedding({ ...WEDDING_DEFAULTS, ...input }));
  return inTransaction(context, { named: 'wedding', events: IN_WEDDING_ZONE }, async (tx) => {
    const before = await findWedding(tx.db);
    const stored = before ?? { ...BLANK_WEDDING, earlier_texts: {} };
    const { earlier_texts, ...fields } = settleTranslations(
      WEDDING_TRANSLATIONS,
      stored,
      typed,
      still_right,
    );
    refuseUnseen(seen, stored, fields);
    const wedding = await upsertWedding(tx.db, { ...fields, earlier_texts, is_sample: false });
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
