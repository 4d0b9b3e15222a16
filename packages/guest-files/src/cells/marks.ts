import { fold, glossary } from '../words.ts';
import { isPlaceholder, readCount } from './choices.ts';
import { unguard } from './text.ts';

/** What a cell of a tick column holds. An `x` or a `cross` may mean either yes or no. */
export type Mark = 'yes' | 'no' | 'x' | 'cross' | 'unclear' | number;

const LONGEST_MARK = 30;
// A tick in the Wingdings font is stored as ü or þ, and its cross as û or ý.
const TICKS = /^[✓✔✅☑🗸🗹√⎷👍●•*+üþ]+$/u;
const CROSSES = /^[✗✘✕✖❌❎☒×ûý]+$/u;

const wordMark = glossary<'yes' | 'no' | 'x'>({
  yes: `yes, y, yeah, yep, ok, okay, true, tick, v, invite, invited, ha, haa, hae, ji, jee,
    হ্যাঁ, হ্যা, হাঁ, হা, জি, জ্বি, জ্বী, জী, আছে, ঠিক, টিক, দাওয়াত, আমন্ত্রিত`,
  no: 'no, n, nope, false, not invited, na, nai, nei, না, নাই, নেই, নয়, বাদ',
  x: 'x',
});

export function markOf(cell: string): Mark {
  if (cell.length > LONGEST_MARK) return 'unclear';
  const text = unguard(cell)
    .replace(/\p{Variation_Selector}|\p{Emoji_Modifier}/gu, '')
    .trim();
  if (/\?|tb[acd]|unknown/i.test(text)) return 'unclear';
  if (TICKS.test(text)) return 'yes';
  if (CROSSES.test(text)) return 'cross';
  if (isPlaceholder(text) || text === '☐') return 'no';
  return wordMark(fold(text)) ?? seatsIn(text);
}

/** "3", also beside a yes: "✓ 3", "Yes (3)". */
function seatsIn(text: string): Mark {
  const [, before = '', number = ''] = /^(\P{Nd}*)(.*?)\)?$/su.exec(text) ?? [];
  const lead = before.replace(/[\s(,:]+$/, '');
  // "+1" and "-1" are not a number of seats.
  const isPlain = lead === '' || (lead !== '+' && number !== '' && markOf(lead) === 'yes');
  const seats = readCount(number);
  return isPlain && typeof seats === 'number' ? seats || 'no' : 'unclear';
}
