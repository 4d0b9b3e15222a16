import { nameSpellings } from './name-spellings.ts';
import { cleanLine, toAsciiDigits } from './text.ts';

/** A door search uses no more of a phone than is shown, or guesses would give away the rest. */
export const DOOR_PHONE_DIGITS = 4;

/** More than any name has. */
const MOST_NAME_WORDS = 8;

/** Letters that Unicode does not split into a base and an accent, and the Greek final s. */
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ς: 'σ' };

export interface SearchWord {
  /** Folded. */
  text: string;
  /** A pattern for the same name as it is otherwise spelt. */
  spellings: string | null;
}

/** A guest matches with every word, or with the digits in their phone. */
export interface Search {
  words: SearchWord[];
  digits: string | undefined;
}

/**
 * Text without what people leave out as they type: capitals, accents, apostrophes and Bangla's
 * invisible joiners. The database folds its search keys alike, and a test holds the two together.
 */
export function foldForSearch(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]|\u200c|\u200d|['`‘’ʻʼ]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replace(/[øłđıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

export function readListSearch(typed: string): Search {
  const digits = digitsIn(typed);
  // Leading zeros may be a dialling prefix, which the stored number does not have. In four
  // digits or fewer they are more likely the end of the number.
  const isLong = digits && digits.length > 4;
  return { words: wordsIn(typed), digits: isLong ? digits.replace(/^00?(?=[1-9])/, '') : digits };
}

/** For someone who may see only names, nicknames and the ends of phones. */
export function readDoorSearch(typed: string): Search {
  const words = wordsIn(typed.replace(/[.,:()/&-]/g, ' '));
  return { words, digits: digitsIn(typed)?.slice(-DOOR_PHONE_DIGITS) };
}

function wordsIn(typed: string): SearchWord[] {
  const texts = foldForSearch(cleanLine(typed)).split(' ');
  const isName = texts.length <= MOST_NAME_WORDS;
  return texts.map((text) => ({ text, spellings: isName ? nameSpellings(text) : null }));
}

/** The digits of a search that is nothing but a phone number, in any spelling. */
function digitsIn(typed: string): string | undefined {
  const bare = toAsciiDigits(foldForSearch(cleanLine(typed))).replace(/[ ()+.\p{Pd}]/gu, '');
  return /^\d+$/.test(bare) ? bare : undefined;
}
