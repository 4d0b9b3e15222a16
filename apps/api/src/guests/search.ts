import { cleanLine, inOtherScript, toAsciiDigits } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

type Condition = RawBuilder<boolean>;

/** More than any name has. PostgreSQL keeps only so many patterns compiled. */
const MOST_NAME_WORDS = 8;

/**
 * Every word is in the guest's texts as typed, or in their names as the other script spells it; or
 * the whole search is a part of their phone.
 */
export function matchesSearch(typed: string): Condition {
  const words = wordsIn(typed);
  const inTexts = allOf(words.map(words.length > MOST_NAME_WORDS ? holds : holdsInEitherScript));

  const digits = toAsciiDigits(words.join('')).replace(/[()+.\p{Pd}]/gu, '');
  if (!/^\d+$/.test(digits)) return inTexts;
  // Leading zeros may be a dialling prefix, which the stored number does not have. In four
  // digits or fewer they are more likely the end of the number.
  const withoutPrefix = digits.length > 4 ? digits.replace(/^00?(?=[1-9])/, '') : digits;
  return sql`(${inTexts} or guest.phone like ${`%${withoutPrefix}%`})`;
}

export function matchesAsTyped(typed: string): Condition {
  return allOf(wordsIn(typed).map(holds));
}

function wordsIn(typed: string): string[] {
  return cleanLine(typed)
    .replace(/\u200c|\u200d/g, '')
    .split(' ');
}

function holds(word: string): Condition {
  return sql`strpos(guest.search_text, lower(${word})) > 0`;
}

function holdsInEitherScript(word: string): Condition {
  const pattern = inOtherScript(word);
  return pattern ? sql`(${holds(word)} or guest.search_names ~ ${pattern})` : holds(word);
}

function allOf(conditions: Condition[]): Condition {
  return sql`(${sql.join(conditions, sql` and `)})`;
}
