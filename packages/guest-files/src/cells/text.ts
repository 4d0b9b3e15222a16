import { SAVE_AGAIN } from '../refusals.ts';

const LOST_LETTERS = /\?{3}|(?<![^\s(])\?{2}/;
// UTF-8 that was opened as Windows-1252 and saved again: Bangla, curly quotes, accented letters.
const MISREAD_LETTERS = /à[¦§]|â€|Ã[\u00a1-\u00bf]/;
// Bijoy stores Bangla as Latin letters, with daggers for the vowel sign e.
// A dagger before a plain name may only mark someone who has died.
const SURELY_BIJOY = /[A-Za-z][†‡][A-Za-z]|[†‡](?![A-Z][a-z]+\b)[A-Za-z]/;
// Common names, titles and headings that have no dagger, such as খাতুন, ইসলাম, রহমান and নাম.
const BIJOY_WORDS =
  /(?:^|[\s(])(?:LvZzb|Bmjvg|ingvb|Ave`yj|Avãyj|Av³vi|Kwig|iwng|iwngv|Lvb|Avjx|Avjg|DwÏb|nvmvb|wgqv|miKvi|myjZvbv|Rbve|PvPv|gvgv|Lvjv|fvB|Avcv|bvg|wVKvbv)(?![^\s),])/;
const LONGEST_QUOTE = 100;

export const BIJOY_ADVICE =
  'This is Bangla typed in a Bijoy font, such as SutonnyMJ. Convert the list with a Bijoy to Unicode converter, and import it again.';

export function isBijoy(text: string): boolean {
  return SURELY_BIJOY.test(text) || BIJOY_WORDS.test(text);
}

/** Text short enough to quote, cut between whole characters. */
export function shorten(text: string): string {
  if (text.length <= LONGEST_QUOTE) return text;
  return `${text.slice(0, LONGEST_QUOTE).replace(/\p{Surrogate}$/u, '')}…`;
}

/** What happened to text whose letters are lost, and how to get them back. */
export function garbling(text: string): string | undefined {
  if (text.includes('\ufffd')) return 'Some of the letters were damaged when the file was saved.';
  if (LOST_LETTERS.test(text)) {
    return `The letters became question marks when the file was saved. Open the original again. ${SAVE_AGAIN}`;
  }
  if (MISREAD_LETTERS.test(text)) {
    return `The letters were garbled when the file was opened and saved. Open the original again. ${SAVE_AGAIN}`;
  }
  return undefined;
}

/** Takes off what keeps a spreadsheet from reading a cell as a number or formula. */
export function unguard(cell: string): string {
  return /^="(.*)"$/.exec(cell)?.[1] ?? cell.replace(/^'(?='*[=+\-@\d])/, '');
}

/** Protects text that only looks guarded, such as `'90s batch`, from `unguard`. */
export function guard(text: string): string {
  return unguard(text) === text ? text : `'${text}`;
}

const QUOTED_TAG = /^"((?:[^"]|"")*)"$/;
const TAG = /\s*"(?:[^"]|"")*"(?=\s*(?:[,;|\n]|$))|(?:(?!:::)[^,;|\n])+|:::/g;

/** Google Contacts parts labels with `:::`, and stars its own, such as `* myContacts`. */
export function splitTags(cell: string): string[] {
  return (cell.match(TAG) ?? [])
    .map((tag) => tag.trim())
    .filter((tag) => tag !== ':::' && !tag.startsWith('* '))
    .map((tag) => QUOTED_TAG.exec(tag)?.[1]?.replaceAll('""', '"') ?? tag);
}

/** Quotes a tag that `splitTags` would part or drop. */
export function joinTags(tags: string[]): string {
  return tags
    .map((tag) => (/[,;|"]|:::|^\* /.test(tag) ? `"${tag.replaceAll('"', '""')}"` : tag))
    .join(', ');
}
