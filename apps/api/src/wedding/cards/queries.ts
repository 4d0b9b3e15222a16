import type { Db } from '@dawat/db';
import { notFound } from '@dawat/domain';
import type { CardContent } from './files/read-card.ts';
import type { Card, Cards } from './schemas.ts';

export async function listCards(db: Db, eventId: string): Promise<Cards> {
  const rows = await db
    .selectFrom('card')
    .select(['id', 'is_published', 'width', 'uploaded_at'])
    .where('event_id', '=', eventId)
    .execute();
  const find = (published: boolean): Card | null => {
    const row = rows.find(({ is_published }) => is_published === published);
    if (!row) return null;
    const kind = row.width === null ? 'html' : 'image';
    return { id: row.id, kind, uploaded_at: row.uploaded_at.toISOString() };
  };
  return { draft: find(false), published: find(true) };
}

/** A file of a published card, or with `eventId` of either card of that event. */
export async function requireCardFile(
  db: Db,
  cardId: string,
  name: string,
  eventId?: string,
): Promise<Buffer> {
  const { bytes } = await db
    .selectFrom('card_file')
    .innerJoin('card', 'card.id', 'card_file.card_id')
    .select('bytes')
    .where('card.id', '=', cardId)
    .where('name', '=', name)
    .where((eb) => (eventId ? eb('event_id', '=', eventId) : eb('is_published', '=', true)))
    .executeTakeFirstOrThrow(() => notFound('card'));
  return bytes;
}

export async function isPublished(db: Db, eventId: string, cardId: string): Promise<boolean> {
  const { is_published } = await db
    .selectFrom('card')
    .select('is_published')
    .where((eb) => eb.and({ id: cardId, event_id: eventId }))
    .executeTakeFirstOrThrow(() => notFound('card'));
  return is_published;
}

/** Gives the new draft's id. */
export async function replaceDraft(
  db: Db,
  eventId: string,
  { files, ...content }: CardContent,
  now: Date,
): Promise<string> {
  await clearCard(db, { event_id: eventId, is_published: false });
  const { id } = await db
    .insertInto('card')
    .values({ ...content, event_id: eventId, uploaded_at: now })
    .returning('id')
    .executeTakeFirstOrThrow();
  const rows = files?.map((file) => ({ ...file, card_id: id }));
  if (rows) await db.insertInto('card_file').values(rows).execute();
  return id;
}

export async function publishDraft(db: Db, eventId: string): Promise<void> {
  await clearCard(db, { event_id: eventId, is_published: true });
  await db
    .updateTable('card')
    .set({ is_published: true })
    .where('event_id', '=', eventId)
    .execute();
}

export async function unpublishCard(db: Db, cardId: string): Promise<void> {
  await db.updateTable('card').set({ is_published: false }).where('id', '=', cardId).execute();
}

export function removeCard(
  db: Db,
  eventId: string,
  cardId: string,
): Promise<{ was_published: boolean }> {
  return db
    .deleteFrom('card')
    .where((eb) => eb.and({ id: cardId, event_id: eventId }))
    .returning('is_published as was_published')
    .executeTakeFirstOrThrow(() => notFound('card'));
}

async function clearCard(
  db: Db,
  which: { event_id: string; is_published: boolean },
): Promise<void> {
  await db
    .deleteFrom('card')
    .where((eb) => eb.and(which))
    .execute();
}
