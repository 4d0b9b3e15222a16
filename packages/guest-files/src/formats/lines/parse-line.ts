import { toAsciiDigits } from '@dawat/domain';
import { contentOf } from '../../columns/contents.ts';
import { glossary } from '../../words.ts';

/** What a line says, as typed. Whether a phone or a count is good is for the cell readers. */
export interface Entry {
  name: string;
  phones: string[];
  emails: string[];
  seats: string;
  /** The words after the name and its details. */
  note: string;
  /** It has a second name with a second phone or address. */
  isSeveral: boolean;
}

type Kind = 'email' | 'seats' | 'companions' | 'phone';

const SEAT_WORD = String.raw`(?:persons?|people|guests?|members?|seats?|pax|jon|জন)(?![\p{L}\p{M}])`;
const COUNT = String.raw`[1-9]\d?(?: ?\+ ?\d)?`;
const END = '(?= ?(?:$|[,;|]|- ))';

/** In the order in which they are taken out, so that a phone swallows no count beside it. */
const DETAILS: [Kind, RegExp][] = (
  [
    ['email', String.raw`(?<![^\s,;:<(|/])(?:mailto:)?([^\s,;:<>()|/@]+@[^\s,;<>()|/]*)`],
    ['seats', String.raw`(?<!\+\d{1,3} ?)[(\[] ?(${COUNT}) ?(?:${SEAT_WORD})? ?[)\]]`],
    ['seats', String.raw`(?<![\d+])(${COUNT}) ?${SEAT_WORD}`],
    ['seats', String.raw`(?<= )(?:[x×] ?|family of )(${COUNT})(?!\d)`],
    ['seats', String.raw`(?<=[,;:=|] ?|\D[-–—] ?| [-–—] |\d{5} )(${COUNT})${END}`],
    ['companions', String.raw`\+ ?([1-9])(?= ?(?:$|[,;|)]|- |0\d{4}))`],
    ['phone', String.raw`(?<!\d)(\d[.,]\d+e\+\d+)`],
    // The 2 of "Driver 2 01700…" is not part of the phone, but a country code is.
    [
      'phone',
      String.raw`(?<![\d+])(?!(?!88)\d\d? (?:- )?0\d{4})((?:\(?\+ ?|\()?\d(?:\)? ?[-–.]? ?\(?\d){4,})`,
    ],
  ] satisfies [Kind, string][]
).map(([kind, source]) => [kind, new RegExp(source, 'giu')]);

/** Stands where a detail was taken out. Cleaned text has no such character. */
const GAP = '\0';
const PUNCTUATION = /^[\s\-–—,;:=|/>)\]*_~।.]+|(?<![\s\-–—,;:=|/<([*_~।])[\s\-–—,;:=|/<([*_~।]+$/g;
const LEADING_LABEL = /^(name|নাম) ?[:ঃ] ?/i;
const TRAILING_LABEL =
  /(^|[\s,;(-])(mob(ile)?|phone|ph|cell|tel|contact|whatsapp|e-?mail|মোবাইল|মোবাঃ?|ফোন|ই-?মেইল)[ঃ.]?( ?(no\.?|number|নং|নম্বর))?$/i;
const linkingWord = glossary({
  link: 'or, and, home, office, work, alt, other, বা, অথবা, ও, বাসা, অফিস',
});

/** Takes the phones, addresses and count out of a line. The first words that remain are the name. */
export function parseLine(line: string): Entry {
  const found: Record<Kind, string[]> = { email: [], seats: [], companions: [], phone: [] };
  // Taking out keeps every position, so that words can be cut from the line with their own digits.
  let rest = toAsciiDigits(line);
  for (const [kind, pattern] of DETAILS) {
    rest = rest.replace(pattern, (whole, value: string) => {
      const isCount = kind === 'seats' || kind === 'companions';
      if (isCount && found.seats.length + found.companions.length > 0) return whole;
      if (kind === 'phone' && contentOf(value) === 'date') return whole;
      found[kind].push(value);
      return GAP.repeat(whole.length);
    });
  }

  const phrases = [...rest.matchAll(/[^\0]+/g)]
    .map(({ 0: words, index }) => ({
      text: tidy(line.slice(index, index + words.length)),
      leadsDetail: index + words.length < line.length,
    }))
    .filter(({ text }) => /[\p{L}\p{N}?]/u.test(text));
  const [name, ...others] = phrases;
  const people = phrases.filter(({ text }) => !linkingWord(text));
  const contacts = Math.max(found.phone.length, found.email.length);
  return {
    name: name?.text ?? '',
    phones: found.phone.map((phone) => phone.replace(/[()]/g, '')),
    emails: found.email,
    seats: found.seats[0] ?? found.companions.map((count) => `1+${count}`).join(''),
    note: others.flatMap(({ text }) => (linkingWord(text) ? [] : text)).join(', '),
    isSeveral: contacts > 1 && people.length > 1 && (rest[0] === GAP || !!people[1]?.leadsDetail),
  };
}

export function hasContact({ phones, emails }: Entry): boolean {
  return phones.length + emails.length > 0;
}

function tidy(words: string): string {
  const trim = (text: string): string => text.replace(PUNCTUATION, '');
  const text = trim(trim(words).replace(LEADING_LABEL, '').replace(TRAILING_LABEL, ''));
  return text.replace(/^\(([^()]*)\)$/, '$1');
}
