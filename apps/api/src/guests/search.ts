import { cleanLine, inOtherScript, toAsciiDigits } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

type Condition = RawBuilder<boolean>;
type Texts = 'guest.search_text' | 'guest.search_names';

/** More than any name has. PostgreSQL keeps only so many patterns compiled. */
const MOST_NAME_WORDS = 8;

/**
 * Every word is in the guest's texts as typed, or in their names as the other script spells it; or
 * the whole search is a part of their phone.
 */
export function matchesSearch(typed: string): Condition {
  const words = wordsIn(typed);
  const inTexts = holdsAll('guest.search_text', words);

  const digits = toAsciiDigits(words.join('')).replace(/[()+.\p{Pd}]/gu, '');
  if (!/^\d+$/.test(digits)) return inTexts;
  // Leading zeros may be a dialling prefix, which the stored number does not have. In four
  // digits or fewer they are more likely the end of the number.
  const withoutPrefix = digits.length > 4 ? digits.replace(/^00?(?=[1-9])/, '') : digits;
  return sql`(${inTexts} or guest.phone like ${`%${withoutPrefix}%`})`;
}

export function matchesAsTyped(typed: string): Condition {
  return allOf(wordsIn(typed).map((word) => holds('guest.search_text', word)));
}

/** By name or nickname alone, for someone who may see nothing else. */
export function matchesName(typed: string): Condition {
  // The marks that `search_names` has as spaces.
  return holdsAll('guest.search_names', wordsIn(typed.replace(/[.,:()/&-]/g, ' ')));
}

function wordsIn(typed: string): string[] {
  return cleanLine(typed)
    .replace(/\u200c|\u200d/g, '')
    .split(' ');
}

function holdsAll(texts: Texts, words: string[]): Condition {
  const test = words.length > MOST_NAME_WORDS ? holds : holdsInEitherScript;
  return allOf(words.map((word) => test(texts, word)));
}

function holds(texts: Texts, word: string): Condition {
  return sql`strpos(${sql.ref(texts)}, lower(${word})) > 0`;
}

function holdsInEitherScript(texts: Texts, word: string): Condition {
  const pattern = inOtherScript(word);
  const asTyped = holds(texts, word);
  return pattern ? sql`(${asTyped} or guest.search_names ~ ${pattern})` : asTyped;
}

function allOf(conditions: Condition[]): Condition {
  return sql`(${sql.join(conditions, sql` and `)})`;
}
