import type { ColumnField } from '@dawat/domain';
import { sideOf } from '../cells/sides.ts';
import { ceremonyOf } from './ceremonies.ts';
import { type Content, contentOf, contentOfColumn } from './contents.ts';
import { countedBy, hintOf, isSomeoneElses, type Meaning, meaningOf } from './headings.ts';

export interface SeenColumn {
  heading: string;
  sample: string[];
}

interface Clue {
  heading: string;
  meaning?: Meaning;
  content?: Content;
  sample: string[];
}

/** More rows than this under one name are a group of friends, and no household. */
const LARGEST_PARTY = 12;

/** The field of each column, from its heading, its cells and the other columns. */
export function chooseFields(columns: SeenColumn[], hasHeader: boolean): (ColumnField | null)[] {
  const clues = columns.map(({ heading, sample }): Clue => {
    const content = contentOfColumn(sample);
    return { heading, content, sample, meaning: agree(heading, sample, content) };
  });
  if (!hasHeader) meanByContent(clues);
  const has = (...meanings: Meaning[]): boolean =>
    clues.some(({ meaning }) => meaning && meanings.includes(meaning));
  if (!has('name', 'first_name')) {
    const names = likeliestNames(clues, hasHeader);
    if (names) names.meaning = 'name';
  }
  const unknown = clues.filter(({ meaning, heading }) => !meaning && !isSomeoneElses(heading));
  for (const clue of unknown) {
    if (clue.content === 'phone' && !has('phone', 'other_phone')) clue.meaning = 'phone';
    if (clue.content === 'email' && !has('email')) clue.meaning = 'email';
  }
  // Party sizes are added up, which two totals must not be.
  const seats =
    clues.find(({ meaning }) => meaning === 'max_party_size') ??
    clues.find(({ meaning }) => meaning === 'likely_seats');

  return clues.map((clue) => {
    switch (clue.meaning) {
      case 'name':
        return has('last_name') && !has('first_name') ? 'first_name' : 'name';
      case 'max_party_size':
      case 'likely_seats':
        return clue === seats ? 'max_party_size' : null;
      case 'party':
        if (clue.sample.length > 0 && clue.sample.every(sideOf)) return 'side';
        // Only a file with a row for each person has parties. Numbers may as well be their sizes.
        if (seats || has('adults') || !has('first_name') || !namesParties(clue.sample)) return null;
        return clue.content === 'text' || has('companions') ? 'party' : null;
      case 'address_part':
        return 'postal_address';
      case 'guests':
      case 'serial':
      case 'reply':
      case 'ceremony':
      case undefined:
        return null;
      default:
        return clue.meaning;
    }
  });
}

/** A heading's meaning, corrected where the cells plainly hold something else. */
function agree(heading: string, sample: string[], content?: Content): Meaning | undefined {
  const meaning = meaningOf(heading);
  if (!meaning) {
    const numbers = sample.filter((cell) => contentOf(cell) === 'number');
    const counted = numbers.length > 0 && numbers.length * 3 >= sample.length && countedBy(heading);
    if (counted) return counted;
    const hint = hintOf(heading);
    if (content === 'email') return hint === 'email' || !heading ? 'email' : undefined;
    const isPhone = hint === 'other_phone' || /^(number|নম্বর|নাম্বার)?$/i.test(heading);
    return content === 'phone' && isPhone ? 'other_phone' : undefined;
  }
  if (content === 'email' && (meaning === 'phone' || meaning === 'postal_address')) return 'email';
  if (meaning === 'guests' && (content === 'number' || content === 'serial'))
    return 'max_party_size';
  if (meaning === 'invitation_type' && content === 'text' && !/\s|_/.test(heading))
    return undefined;
  // "Wedding guests" may head the names as well as the ticks.
  if (meaning === 'ceremony' && /guest|list|তালিকা/i.test(heading)) return undefined;
  if ((meaning === 'adults' || meaning === 'children') && content === 'text') return undefined;
  if (meaning === 'companions' && content === 'phone') return undefined;
  return meaning;
}

function namesParties(sample: string[]): boolean {
  return sample.every(
    (cell) => !ceremonyOf(cell) && sample.filter((other) => other === cell).length <= LARGEST_PARTY,
  );
}

function meanByContent(clues: Clue[]): void {
  const firstText = clues.findIndex(({ content }) => content === 'text');
  for (const [index, clue] of clues.entries()) {
    const { content } = clue;
    // Numbers to the left of the names count the rows.
    if (content === 'number') clue.meaning = index > firstText ? 'max_party_size' : 'serial';
    else if (content !== 'text' && content !== 'date') clue.meaning = content;
  }
}

/** Under headings, only a column that has no rival is taken for the names. */
function likeliestNames(clues: Clue[], hasHeader: boolean): Clue | undefined {
  const guests = clues.find(({ meaning }) => meaning === 'guests');
  const texts = clues.filter(
    ({ meaning, content }) => (!meaning || meaning === 'party') && content === 'text',
  );
  const named = texts.filter(({ heading }) => /name|নাম/i.test(heading));
  const candidates = named.length > 0 ? named : texts;
  return guests ?? (!hasHeader || candidates.length === 1 ? candidates[0] : undefined);
}
