import { isPlaceholder } from '../cells/choices.ts';
import type { Table, TableRow } from '../table.ts';
import { contentOf, holdsContact } from './contents.ts';
import { type Meaning, meaningOf } from './headings.ts';

const ROWS_SEARCHED = 30;
/** Others, such as "Group" or "Family", may as well be what a guest's own row says. */
const TELLING: (Meaning | undefined)[] = ['name', 'first_name', 'guests', 'phone', 'email'];
const TITLE = /\b(list|guests|invitees|wedding|walima|holud|reception)\b|তালিকা/i;

/** Parts a table into the titles at its top, its headings if it has any, and the rest. */
export function splitAtHeader(table: Table): { titles: Table; header?: TableRow; body: Table } {
  const top = table.slice(0, ROWS_SEARCHED);
  const known = findKnownHeader(top);
  const start = known ?? Math.max(0, top.findIndex(isPastTitles));
  const hasHeader = known !== undefined || standsAboveContacts(top.slice(start));
  return {
    titles: table.slice(0, start),
    header: hasHeader ? table[start] : undefined,
    body: table.slice(hasHeader ? start + 1 : start),
  };
}

/** The row with the most known headings, above the first guest. */
function findKnownHeader(top: Table): number | undefined {
  let best: { index: number; count: number } | undefined;
  let isAmongGuests = false;
  for (const [index, row] of top.entries()) {
    if (holdsContact(row)) {
      if (best && row.cells.length > 1 && best.count > 1) break;
      // This may still be a title that gives the host's phone.
      isAmongGuests = true;
      continue;
    }
    const meanings = row.cells.map(meaningOf).filter(Boolean);
    const isWeak =
      meanings.length === 1 && (isAmongGuests || (index > 0 && meanings[0] !== 'name'));
    if (isWeak || !meanings.some((meaning) => TELLING.includes(meaning))) continue;
    if (meanings.length > (best?.count ?? 0)) best = { index, count: meanings.length };
  }
  return best?.index;
}

function isPastTitles(row: TableRow): boolean {
  const filled = row.cells.filter(Boolean);
  return filled.length > 1 || !isTitle(filled[0] ?? '');
}

export function isTitle(text: string): boolean {
  return TITLE.test(text);
}

/** Headings in words that we do not know: nothing but text, also above phones and addresses. */
function standsAboveContacts([first, ...rest]: Table): boolean {
  const below = rest.find(holdsContact);
  if (!first || !below || first.cells.length < below.cells.length) return false;
  return first.cells.every(
    (cell) => !isPlaceholder(cell) && !/\p{Nd}|@/u.test(cell) && contentOf(cell) === 'text',
  );
}
