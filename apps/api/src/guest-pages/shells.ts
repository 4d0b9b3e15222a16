import { type EventView, type FontUrls, renderShell, type Shell } from '@dawat/render';
import { LRUCache } from 'lru-cache';

/**
 * Renders each event once for all its guests. The key is the whole view, freshly read for every
 * request, so an edit shows at once in every process and nothing has to be invalidated.
 */
export function keepShells(fontUrls: FontUrls, publicUrl: string): (event: EventView) => Shell {
  const shells = new LRUCache<string, Shell, EventView>({
    max: 200,
    memoMethod: (_key, _stale, { context: event }) => renderShell(event, fontUrls, publicUrl),
  });
  return (event) =>
    shells.memo(JSON.stringify({ ...event, card: cardKey(event) }), { context: event });
}

/** A card never changes, so its id or address stands for markup that may be a megabyte long. */
function cardKey({ card }: EventView): string | undefined {
  return card?.kind === 'image' ? card.folder : card?.id;
}
