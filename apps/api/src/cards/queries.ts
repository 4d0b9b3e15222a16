import type { Db } from '@dawat/db';
import { notFound } from '@dawat/domain';
import type { Card, Cards } from './schemas.ts';

export async function listCards(db: Db, eventId: string): Promise<Cards> {
  const rows = await db
    .selectFrom('card')
    .select(['id', 'is_published', 'width', 'uploaded_at'])
    .where('event_id', '=', eventId)
    .execute();
  const find = (isPublished: boolean): Card | null => {
    const row = rows.find(({ is_published }) => is_published === isPublished);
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

export async function clearCard(db: Db, eventId: string, isPublished: boolean): Promise<void> {
  await db
    .deleteFrom('card')
    .where('event_id', '=', eventId)
    .where('is_published', '=', isPublished)
    .execute();
}
