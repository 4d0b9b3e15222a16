import { links } from '@dawat/domain';
import type { CardView } from '@dawat/render';
import { type AliasedRawBuilder, sql } from 'kysely';

type StoredCard = { id: string; event_id: string; is_published: boolean } & (
  | { markup: string }
  | { markup: null; width: number; height: number }
);

/** With no draft, `draft` is the published card. */
export type WhichCard = 'published' | 'draft';

/** A column for a query on `event`. */
export function cardColumn(which: WhichCard): AliasedRawBuilder<StoredCard | null, 'card'> {
  return sql<StoredCard | null>`(
    select to_json(stored) from (
      select id, event_id, is_published, width, height, markup from card
      where event_id = event.id and (is_published or ${sql.lit(which === 'draft')})
      order by is_published limit 1
    ) stored
  )`.as('card');
}

export function cardView(card: StoredCard): CardView {
  if (card.markup !== null) return { kind: 'html', sanitisedMarkup: card.markup };
  const { id, event_id, is_published, width, height } = card;
  const folder = is_published
    ? links.cardFiles('', id)
    : `/api/admin/events/${event_id}/cards/${id}/files`;
  return { kind: 'image', id, folder, width, height };
}
