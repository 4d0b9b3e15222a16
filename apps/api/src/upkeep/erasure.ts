import type { Locks } from '@dawat/db';
import { type Actor, authorize, cleanLine, ERASURE_PHRASE, invalidFields } from '@dawat/domain';
import { eraseMail } from '@dawat/worker';
import { sql } from 'kysely';
import { type Static, Type } from 'typebox';
import { recordAudit } from '../core/audit.ts';
import { type Context, inTransaction } from '../core/context.ts';
import { Id, Strict, Text } from '../core/schemas.ts';
import { eraseThrottles } from '../core/throttle.ts';
import { eraseLumpSums } from '../day/dashboard/head-count.ts';
import { eraseWalkIns } from '../day/door/queries.ts';
import { deleteHouseholdRows } from '../guests/households/write-households.ts';
import { eraseImports } from '../guests/imports/memory-queries.ts';
import { countGuests } from '../guests/queries.ts';
import { eraseDrafts } from '../messages/batches/drafts.ts';
import { eraseFeedback } from '../messages/feedback/receive.ts';
import { eraseDeletionsOfGuests } from './deletions/queries.ts';

export const ErasurePreview = Strict({
  events: Type.Array(
    Strict({ id: Id, title: Text, guests: Type.Integer(), is_upcoming: Type.Boolean() }),
  ),
});
export type ErasurePreview = Static<typeof ErasurePreview>;

export const ErasureRequest = Strict({
  confirmation: Type.String({ maxLength: 1_000, description: `The words "${ERASURE_PHRASE}".` }),
});

export const Erased = Strict({ guests: Type.Integer() });
export type Erased = Static<typeof Erased>;

export async function previewErasure(
  { db, clock }: Context,
  actor: Actor,
): Promise<ErasurePreview> {
  authorize(actor, 'guest.erase_all');
  const events = await db
    .selectFrom('event')
    .select([
      'id',
      'title_en as title',
      sql<number>`(select count(*) from guest where event_id = event.id)`.as('guests'),
      sql<boolean>`called_off_at is null and coalesce(ends_at, starts_at) > ${clock.now()}`.as(
        'is_upcoming',
      ),
    ])
    .where('deletion_id', 'is', null)
    .orderBy('starts_at')
    .orderBy('id')
    .execute();
  return { events };
}

export async function eraseGuestData(
  context: Context,
  actor: Actor,
  confirmation: string,
): Promise<Erased> {
  authorize(actor, 'guest.erase_all');
  if (cleanLine(confirmation).toLowerCase() !== ERASURE_PHRASE) {
    throw invalidFields([{ field: 'confirmation', message: `Type “${ERASURE_PHRASE}”.` }]);
  }
  // Waits for an import or a batch under way, whose rows would otherwise stay.
  const locks: Locks = { named: 'households', events: sql`true`, eventMode: 'empty' };
  return inTransaction(context, locks, async (tx) => {
    const { db } = tx;
    const erased = { guests: await countGuests(db, sql`true`) };
    await deleteHouseholdRows(db, sql`true`);
    // Guest data that does not go with its guest's row.
    const erasers = [
      eraseDeletionsOfGuests,
      eraseMail,
      eraseDrafts,
      eraseFeedback,
      eraseImports,
      eraseWalkIns,
      eraseLumpSums,
      eraseThrottles,
    ];
    for (const erase of erasers) await erase(db);
    await recordAudit(tx, actor, { action: 'guest_data.erased', details: erased });
    return erased;
  });
}
