import type { EventFields } from '@dawat/domain';
import { customAlphabet } from 'nanoid';

// No 0, o, 1, l or i: a slug gets printed and typed.
const randomPart = customAlphabet('23456789abcdefghjkmnpqrstuvwxyz', 8);

export function newSlug({
  title_en,
  ceremony,
}: Pick<EventFields, 'title_en' | 'ceremony'>): string {
  const plainTitle = title_en
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();
  const words = plainTitle.slice(0, 40).match(/[a-z0-9]+/g) ?? [ceremony];
  return [...words, randomPart()].join('-');
}

export function looksLikeSlug(text: string): boolean {
  return /^[a-z0-9-]+$/.test(text);
}
