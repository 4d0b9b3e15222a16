import { readDoorSearch, readListSearch, type SearchWord } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

// No index serves a part of a word or a match across scripts, so a search reads every guest's keys.
type Condition = RawBuilder<boolean>;

export function matchesSearch(typed: string): Condition {
  const { words, digits } = readListSearch(typed);
  const inTexts = holdsEvery(words, 'search_text');
  return digits ? sql`(${inTexts} or strpos(guest.phone, ${digits}) > 0)` : inTexts;
}

/** Those who match with no other spelling, and so come first. */
export function matchesAsTyped(typed: string): Condition {
  const words = readListSearch(typed).words.map(({ text }) => ({ text, spellings: null }));
  return holdsEvery(words, 'search_text');
}

export function matchesAtDoor(typed: string): Condition {
  const { words, digits } = readDoorSearch(typed);
  return digits ? sql`guest.phone like ${`%${digits}`}` : holdsEvery(words, 'search_names');
}

function holdsEvery(words: SearchWord[], key: 'search_text' | 'search_names'): Condition {
  const tests = words.map(({ text, spellings }) => {
    const asTyped = sql`strpos(${sql.ref(`guest.${key}`)}, ${text}) > 0`;
    return spellings ? sql`(${asTyped} or guest.search_names ~ ${spellings})` : asTyped;
  });
  return sql`(${sql.join(tests, sql` and `)})`;
}
