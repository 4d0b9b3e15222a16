import type { GuestFields } from './guest.ts';
import { inOtherScript } from './other-script.ts';
import { cleanLine, toAsciiDigits } from './text.ts';

/** A door search uses no more of a phone than is shown, or guesses would give away the rest. */
export const DOOR_PHONE_DIGITS = 4;

/** More than any name has. */
const MOST_NAME_WORDS = 8;

/** A guest as a search reads them. */
export interface SearchEntry {
  id: string;
  sortKey: string;
  texts: string;
  /** Only the names, with a space on each side of every word. */
  names: string;
  phone: string;
}

type SearchedFields = Pick<GuestFields, 'name' | 'known_as' | 'email' | 'phone' | 'note' | 'tags'>;
type Test = (entry: SearchEntry) => boolean;

export function toSearchEntry(guest: SearchedFields & { id: string }): SearchEntry {
  const { id, name, known_as, email, phone, note, tags } = guest;
  return {
    id,
    sortKey: `${name.toLowerCase()}\0${id}`,
    texts: fold([name, known_as, email, note, ...tags].join(' ')),
    names: fold(withoutMarks(['', name, known_as, ''].join(' '))),
    phone: phone ?? '',
  };
}

export function byName(a: SearchEntry, b: SearchEntry): number {
  return a.sortKey < b.sortKey ? -1 : 1;
}

/** Adds to a list in order of name, without reading the whole of it as a sort would. */
export function insertByName(entries: SearchEntry[], entry: SearchEntry): void {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (byName(entries[middle] as SearchEntry, entry) < 0) low = middle + 1;
    else high = middle;
  }
  entries.splice(low, 0, entry);
}

/**
 * Those who have every word in their texts as typed; then those who have some of the words in their
 * names as the other script spells them, or the whole search in their phone.
 */
export function searchList(entries: SearchEntry[], typed: string): SearchEntry[] {
  const words = wordsIn(typed);
  const inEitherScript = holdsInEitherScript('texts', words);
  const digits = digitsIn(typed);
  // Leading zeros may be a dialling prefix, which the stored number does not have. In four
  // digits or fewer they are more likely the end of the number.
  const phonePart = digits && digits.length > 4 ? digits.replace(/^00?(?=[1-9])/, '') : digits;

  const asTyped: SearchEntry[] = [];
  const others: SearchEntry[] = [];
  for (const entry of entries) {
    if (inEitherScript(entry) || (phonePart && entry.phone.includes(phonePart))) {
      (words.every((word) => entry.texts.includes(word)) ? asTyped : others).push(entry);
    }
  }
  return asTyped.concat(others);
}

/** By name, nickname or the end of a phone, for someone who may see nothing else. */
export function searchAtDoor(entries: SearchEntry[], typed: string): SearchEntry[] {
  const ending = digitsIn(typed)?.slice(-DOOR_PHONE_DIGITS);
  if (ending) return entries.filter(({ phone }) => phone.endsWith(ending));
  return entries.filter(holdsInEitherScript('names', wordsIn(withoutMarks(typed))));
}

function holdsInEitherScript(field: 'texts' | 'names', words: string[]): Test {
  const tests = words.map((word): Test => {
    const spellings = words.length > MOST_NAME_WORDS ? null : inOtherScript(word);
    return (entry) => entry[field].includes(word) || Boolean(spellings?.test(entry.names));
  });
  return (entry) => tests.every((test) => test(entry));
}

function wordsIn(typed: string): string[] {
  return fold(cleanLine(typed)).split(' ');
}

/** The digits of a search that is nothing but a phone number, in any spelling. */
function digitsIn(typed: string): string | undefined {
  const bare = toAsciiDigits(wordsIn(typed).join('')).replace(/[()+.\p{Pd}]/gu, '');
  return /^\d+$/.test(bare) ? bare : undefined;
}

/** Keyboards differ in whether they type the invisible joiners, and İ is lowered to i and a dot. */
function fold(text: string): string {
  return text.toLowerCase().replace(/\u200c|\u200d|\u0307/g, '');
}

function withoutMarks(names: string): string {
  return names.replace(/[.,:()/&-]/g, ' ');
}
