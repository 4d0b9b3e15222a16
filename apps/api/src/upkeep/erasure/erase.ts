import type { Tables } from '@dawat/db';
import { type Actor, authorize, cleanLine, ERASURE_PHRASE, invalidFields } from '@dawat/domain';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { lockPeople } from '../../core/people-lock.ts';
import type { Erased, ErasurePreview } from './schemas.ts';

/** Guest data that does not go with its guest's row. The outbox goes with its jobs. */
const BESIDE_GUESTS = [
  'message_job',
  'send_batch',
  'sns_message',
  'suppression',
  'unsubscribe_token',
  'guest_import',
  'walk_in',
  'lump_sum',
  'throttle',
] as const satisfies (keyof Tables)[];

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
  return inTransaction(context, async (tx) => {
    const { db } = tx;
    await lockPeople(db);
    // Waits for an import or a batch under way, whose rows would otherwise stay.
    await db.selectFrom('event').select('id').orderBy('id').forUpdate().execute();
    const { numDeletedRows } = await db.deleteFrom('guest').executeTakeFirstOrThrow();
    for (const table of BESIDE_GUESTS) await db.deleteFrom(table).execute();
    const erased = { guests: Number(numDeletedRows) };
    await recordAudit(tx, actor, { action: 'guest_data.erased', details: erased });
    return erased;
  });
}
