import { isTitle } from '../../columns/header.ts';
import { meaningOf } from '../../columns/headings.ts';
import { isGroup, isPlainGroup, SET_APART } from '../../columns/sections.ts';
import { glossary } from '../../words.ts';
import { type Entry, hasContact } from './parse-line.ts';
import type { Unprefixed } from './prefixes.ts';

export interface Line extends Unprefixed, Entry {}

const LIST_WORD = /\b(list|invitees)\b|তালিকা|লিস্ট/i;
const isTalk = glossary({
  chat: `ok, okay, yes, thanks, thank you, ok thanks, done, hi, hello, assalamu alaikum, ঠিক আছে, আচ্ছা, ধন্যবাদ,
    আসসালামু আলাইকুম, media omitted, image omitted, video omitted, audio omitted, sticker omitted,
    document omitted, contact card omitted, this message was deleted, you deleted this message`,
});

/** Why a line is no guest. In doubt it is one, who can be seen and unticked. */
export function titleKindOf(
  line: Line,
  next: Line | undefined,
  isFirst: boolean,
): 'heading' | 'talk' | undefined {
  if (line.from === 'chat') return 'talk';
  if (hasContact(line)) return undefined;
  if (!/[\p{L}\p{N}?]/u.test(line.text)) return 'talk';
  if (line.marker || (next && !next.name && hasContact(next))) return undefined;
  if (LIST_WORD.test(line.name) || isTalk(line.name)) return 'talk';
  if (isPlainGroup(line.name)) return 'heading';
  if (line.seats) return undefined;
  if (/[\p{L}\p{M}]\?$/u.test(line.text)) return 'talk';
  if (isFirst && (isTitle(line.name) || line.text.split(/[-,;|/]/).every(meaningOf))) return 'talk';
  const isAboveFirstItem = /^[0০]?[1১]$/.test(next?.marker ?? '');
  return isGroup(line.name) || SET_APART.test(line.text) || isAboveFirstItem
    ? 'heading'
    : undefined;
}
