import { isTitle } from '../../columns/header.ts';
import { meaningOf } from '../../columns/headings.ts';
import { glossary } from '../../words.ts';
import { type Entry, hasContact } from './parse-line.ts';
import type { Unprefixed } from './prefixes.ts';

export interface Line extends Unprefixed, Entry {}

const SET_APART = /^(#+ |\*[^*]+\*$|_[^_]+_$|[-=]{2})|[:ঃ]-?$/;
const LIST_WORD = /\b(list|invitees)\b|তালিকা|লিস্ট/i;
const GROUP =
  /^((bride|groom|father|mother|dad|mum|mom|my|our|office|school|college|university|family)(['’]?s)? )?(side|family|friends|relatives|colleagues|neighbou?rs|cousins|guests)$|^(\S+ ?)?(পক্ষ|বন্ধুরা|আত্মীয়রা)$/i;
const notAGuest = glossary({
  group: 'আত্মীয়, আত্মীয়স্বজন, বন্ধু, বন্ধুবান্ধব, সহকর্মী, প্রতিবেশী',
  chat: `ok, okay, yes, thanks, thank you, ok thanks, done, hi, hello, assalamu alaikum, ঠিক আছে, আচ্ছা, ধন্যবাদ,
    আসসালামু আলাইকুম, media omitted, image omitted, video omitted, audio omitted, sticker omitted,
    document omitted, contact card omitted, this message was deleted, you deleted this message`,
});

/** A heading, or talk between the guests. In doubt a line is a guest, who can be seen and unticked. */
export function isTitleLine(line: Line, next: Line | undefined, isFirst: boolean): boolean {
  if (line.from === 'chat') return true;
  if (hasContact(line)) return false;
  if (!/[\p{L}\p{N}?]/u.test(line.text)) return true;
  if (line.marker || (next && !next.name && hasContact(next))) return false;
  if (GROUP.test(line.name) || LIST_WORD.test(line.name) || notAGuest(line.name)) return true;
  if (line.seats) return false;
  return (
    SET_APART.test(line.text) ||
    /[\p{L}\p{M}]\?$/u.test(line.text) ||
    (isFirst && (isTitle(line.name) || line.text.split(/[-,;|/]/).every(meaningOf))) ||
    /^[0০]?[1১]$/.test(next?.marker ?? '')
  );
}
