import { LIMITS } from './limits.ts';
import { Refusal } from './refusal.ts';

/** The last is enough for the widest phone at three pixels a point, and for a desktop at two. */
export const CARD_WIDTHS = [480, 800, 1200] as const;

export const CARD_LINK_PREVIEW = 'link-preview.jpg';

export function cardImageName(width: number): string {
  return `${width}.webp`;
}

export function cardTooLarge(): Refusal {
  const message = `This file is over ${LIMITS.cardBytes / 2 ** 20} MB. Save a smaller copy.`;
  return new Refusal('too_large', 'file_too_large', message, [{ field: 'file', message }]);
}
