import { readDoorSearch, readListSearch, type SearchWord } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

// No index serves a part of a word or a match across scripts, so a search reads every guest's keys.
type Condition = RawBuilder<boolean>;

/** Either holds a household's details. */
export type Searched = 'guest' | 'household';

export function matchesSearch(typed: string, of: Searched): Condition {
  const { words, digits } = readListSearch(typed);
  const inTexts = holdsEvery(words, of, 'search_text');
  return digits ? sql`(${inTexts} or strpos(${sql.ref(`${of}.phone`)}, ${digits}) > 0)` : inTexts;
}

/** Those who match with no other spelling, and so come first. */
export function matchesAsTyped(typed: string, of: Searched = 'guest'): Condition {
  const words = readListSearch(typed).words.map(({ text }) => ({ text, spellings: null }));
  return holdsEvery(words, of, 'search_text');
}

export function matchesAtDoor(typed: string): Condition {
  const { words, digits } = readDoorSearch(typed);
  return digits
    ? sql`guest.phone like ${`%${digits}`}`
    : holdsEvery(words, 'guest', 'search_names');
}

/** Each word is in the household's own key, or in the name of one of its members. */
function holdsEvery(
  words: SearchWord[],
  of: Searched,
  key: 'search_text' | 'search_names',
): Condition {
  const householdId = sql.ref(of === 'guest' ? 'guest.household_id' : 'household.id');
  const tests = words.map(({ text, spellings }) => {
    const holds = (table: string, column: string): Condition => {
      const asTyped = sql<boolean>`strpos(${sql.ref(`${table}.${column}`)}, ${text}) > 0`;
      return spellings
        ? sql`${asTyped} or ${sql.ref(`${table}.search_names`)} ~ ${spellings}`
        : asTyped;
    };
    return sql`(${holds(of, key)}
      or ${householdId} in (select household_id from member where ${holds('member', 'search_names')}))`;
  });
  return sql`(${sql.join(tests, sql` and `)})`;
}
