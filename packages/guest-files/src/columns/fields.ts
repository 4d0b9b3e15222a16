import type { ColumnField } from '@dawat/domain';
import { type Content, contentOfColumn } from './contents.ts';
import { hintOf, isSomeoneElses, type Meaning, meaningOf } from './headings.ts';

export interface SeenColumn {
  heading: string;
  sample: string[];
}

interface Clue {
  heading: string;
  meaning?: Meaning;
  content?: Content;
}

/** The field of each column, from its heading, its cells and the other columns. */
export function chooseFields(columns: SeenColumn[], hasHeader: boolean): (ColumnField | null)[] {
  const clues = columns.map(({ heading, sample }): Clue => {
    const content = contentOfColumn(sample);
    return { heading, content, meaning: agree(heading, content) };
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
  // Party sizes are added up, so that adults and children make one; two totals must not be.
  const seats = clues.find(({ meaning }) => meaning === 'max_party_size');

  return clues.map((clue) => {
    switch (clue.meaning) {
      case 'name':
        return has('last_name') && !has('first_name') ? 'first_name' : 'name';
      case 'max_party_size':
        return clue === seats ? 'max_party_size' : null;
      case 'some_seats':
        return seats ? null : 'max_party_size';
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
function agree(heading: string, content?: Content): Meaning | undefined {
  const meaning = meaningOf(heading);
  if (!meaning) {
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
  if (meaning === 'ceremony' && /guests/i.test(heading)) return undefined;
  if (meaning === 'some_seats' && content === 'text') return undefined;
  return meaning;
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
  const texts = clues.filter(({ meaning, content }) => !meaning && content === 'text');
  const named = texts.filter(({ heading }) => /name|নাম/i.test(heading));
  const candidates = named.length > 0 ? named : texts;
  return guests ?? (!hasHeader || candidates.length === 1 ? candidates[0] : undefined);
}
