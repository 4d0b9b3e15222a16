import { type Actor, notFound } from '@dawat/domain';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { readCard } from './files/read-card.ts';
import { clearCard, listCards } from './queries.ts';
import type { Cards } from './schemas.ts';

/** Replaces the draft. The published card stays as it is. */
export async function uploadCard(
  context: Context,
  actor: Actor,
  eventId: string,
  upload: Buffer,
): Promise<Cards> {
  // Asked twice, so that the slow work is neither done for a stranger nor under the event's lock.
  await requireEvent(context.db, actor, 'event.edit', eventId);
  const { files, ...content } = await readCard(upload);
  return changeCards(context, actor, eventId, async (tx) => {
    await clearCard(tx.db, eventId, false);
    const { id } = await tx.db
      .insertInto('card')
      .values({ ...content, event_id: eventId, uploaded_at: tx.clock.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    if (files) {
      const rows = files.map((file) => ({ ...file, card_id: id }));
      await tx.db.insertInto('card_file').values(rows).execute();
    }
    await recordAudit(tx, actor, { action: 'card.uploaded', eventId, subjectId: id });
  });
}

/** By id, so that nobody publishes a draft that replaced the one they looked at. */
export function publishCard(
  context: Context,
  actor: Actor,
  eventId: string,
  cardId: string,
): Promise<Cards> {
  return changeCards(context, actor, eventId, async (tx) => {
    const card = await tx.db
      .selectFrom('card')
      .select('is_published')
      .where((eb) => eb.and({ id: cardId, event_id: eventId }))
      .executeTakeFirstOrThrow(() => notFound('card'));
    if (card.is_published) return;
    await clearCard(tx.db, eventId, true);
    await tx.db.updateTable('card').set({ is_published: true }).where('id', '=', cardId).execute();
    await recordAudit(tx, actor, { action: 'card.published', eventId, subjectId: cardId });
  });
}

export function deleteCard(
  context: Context,
  actor: Actor,
  eventId: string,
  cardId: string,
): Promise<Cards> {
  return changeCards(context, actor, eventId, async (tx) => {
    const details = await tx.db
      .deleteFrom('card')
      .where((eb) => eb.and({ id: cardId, event_id: eventId }))
      .returning('is_published as was_published')
      .executeTakeFirstOrThrow(() => notFound('card'));
    await recordAudit(tx, actor, { action: 'card.deleted', eventId, subjectId: cardId, details });
  });
}

function changeCards(
  context: Context,
  actor: Actor,
  eventId: string,
  change: (tx: Context) => Promise<void>,
): Promise<Cards> {
  return inTransaction(context, async (tx) => {
    await requireEvent(tx.db, actor, 'event.edit', eventId, 'exclusive');
    await change(tx);
    return listCards(tx.db, eventId);
  });
}
