import { isPlaceholder } from '../cells/choices.ts';
import { SUPPLIED_ROW, type Table, type TableRow } from '../table.ts';
import { contentOf, holdsContact } from './contents.ts';
import { countedBy, hintOf, isShareOfSeats, type Meaning, meaningOf } from './headings.ts';

const ROWS_SEARCHED = 30;
/** Others, such as "Group" or "Family", may as well be what a guest's own row says. */
const TELLING: (Meaning | undefined)[] = ['name', 'first_name', 'guests', 'phone', 'email'];
const ASKS_FOR_NAME = /\b(your|what|the)\b.*\bnames?\b|আপনার.*নাম/i;
const TITLE = /\b(list|guests|invitees|wedding|walima|holud|reception)\b|তালিকা/i;

interface Split {
  titles: Table;
  /** The one or two rows that hold the headings. */
  headerRows: Table;
  /** A heading for each column. */
  header?: TableRow;
  body: Table;
}

/** Parts a table into the titles at its top, its headings if it has any, and the rest. */
export function splitAtHeader(table: Table): Split {
  const top = table.slice(0, ROWS_SEARCHED);
  const known = findKnownHeader(top);
  const at = known ?? Math.max(0, top.findIndex(isPastTitles));
  const hasHeader = known !== undefined || standsAboveContacts(top.slice(at));
  const pair = hasHeader
    ? [at, at - 1].find((row) => areOneHeader(top[row], top[row + 1]))
    : undefined;
  const start = pair ?? at;
  const end = pair === undefined ? start + Number(hasHeader) : start + 2;
  const headerRows = table.slice(start, end);
  const [upper, lower] = headerRows;
  return {
    titles: table.slice(0, start),
    headerRows,
    header: upper && lower ? joinHeadings(upper, lower) : upper,
    body: table.slice(end),
  };
}

/** Headings over subheadings, such as "Guests" merged above "Adults" and "Children". */
function areOneHeader(upper?: TableRow, lower?: TableRow): boolean {
  if (!upper || !lower || upper.number === SUPPLIED_ROW) return false;
  const below = lower.cells.filter(Boolean);
  const pairs = upper.cells.flatMap((above, index) =>
    above ? [{ meaning: meaningOf(above), above, under: lower.cells[index] ?? '' }] : [],
  );
  const holdsName = pairs.some(
    ({ meaning = '', under }) =>
      under && /name$|^guests$/.test(meaning) && (meaningOf(under) ?? 'ceremony') === 'ceremony',
  );
  // A title may have two cells too, but it says nothing that the row below lacks.
  const addsMeaning = pairs.some(({ meaning, above, under }) =>
    under ? isEventsShare(above, under) : meaning && meaning !== 'ceremony',
  );
  return (
    addsMeaning &&
    !holdsName &&
    Math.min(pairs.length, below.length) > 1 &&
    !holdsContact(upper) &&
    below.every((cell) => contentOf(cell) === 'text') &&
    below.filter(meaningOf).length * 2 >= below.length
  );
}

function isEventsShare(above: string, under: string): boolean {
  return meaningOf(above) === 'ceremony' && isShareOfSeats(`(${under})`);
}

function joinHeadings(upper: TableRow, lower: TableRow): TableRow {
  let above = '';
  const width = Math.max(upper.cells.length, lower.cells.length);
  const cells = Array.from({ length: width }, (_, index) => {
    const [own = '', below = ''] = [upper.cells[index], lower.cells[index]];
    above = own || above;
    if (!below) return own;
    const standsAlone = !above || (meaningOf(below) && !isEventsShare(above, below));
    return standsAlone ? below : `${above} (${below})`;
  });
  return { number: upper.number, cells };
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
    const meanings = meaningsIn(row, !isAmongGuests && !best);
    const isWeak =
      meanings.length === 1 && (isAmongGuests || (index > 0 && meanings[0] !== 'name'));
    if (isWeak || !meanings.some((meaning) => TELLING.includes(meaning))) continue;
    if (meanings.length > (best?.count ?? 0)) best = { index, count: meanings.length };
  }
  return best?.index;
}

/** A form's headings are questions, which only hint at a meaning. Two hints in one row count. */
function meaningsIn({ cells }: TableRow, mayBeForm: boolean): Meaning[] {
  const known = cells.flatMap((cell) => meaningOf(cell) ?? []);
  if (!mayBeForm || known.length > 1) return known;
  const hinted = cells.flatMap((cell) =>
    meaningOf(cell)
      ? []
      : ASKS_FOR_NAME.test(cell)
        ? 'name'
        : (hintOf(cell) ?? countedBy(cell) ?? []),
  );
  return hinted.length > 1 && hinted.includes('name') ? [...known, ...hinted] : known;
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
