import type { Db } from '@dawat/db';
import { links } from '@dawat/domain';
import type { CardView } from '@dawat/render';
import { type AliasedRawBuilder, sql } from 'kysely';
import { LRUCache } from 'lru-cache';

/** All of a card but its markup, which is too large to read for every page. */
interface CardOutline {
  id: string;
  event_id: string;
  is_published: boolean;
  width: number | null;
  height: number | null;
}

/** With no draft, `draft` is the published card. */
export type WhichCard = 'published' | 'draft';

const markups = new LRUCache<string, string, Db>({
  max: 32,
  ignoreFetchAbort: true,
  async fetchMethod(id, _stale, { context: db }) {
    const card = await db
      .selectFrom('card')
      .select('markup')
      .where('id', '=', id)
      .executeTakeFirst();
    return card?.markup ?? undefined;
  },
});

/** A column for a query on `event`. Pass its row through `withCardView`. */
export function cardColumn(which: WhichCard): AliasedRawBuilder<CardOutline | null, 'card'> {
  return sql<CardOutline | null>`(
    select to_json(outline) from (
      select id, event_id, is_published, width, height from card
      where event_id = event.id and (is_published or ${sql.lit(which === 'draft')})
      order by is_published limit 1
    ) outline
  )`.as('card');
}

/** Costs a query only the first time that this process shows an HTML card. */
export async function withCardView<Row extends { card: CardOutline | null }>(
  db: Db,
  row: Row,
): Promise<Omit<Row, 'card'> & { card: CardView | null }> {
  return { ...row, card: row.card && (await cardView(db, row.card)) };
}

async function cardView(db: Db, outline: CardOutline): Promise<CardView | null> {
  const { id, event_id, is_published, width, height } = outline;
  if (width && height) {
    const folder = is_published
      ? links.cardFiles('', id)
      : `/api/admin/events/${event_id}/cards/${id}/files`;
    return { kind: 'image', id, folder, width, height };
  }
  const sanitisedMarkup = await markups.fetch(id, { context: db });
  return sanitisedMarkup ? { kind: 'html', id, sanitisedMarkup } : null;
}
