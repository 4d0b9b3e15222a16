import { LIMITS, type Side } from '@dawat/domain';
import { sideOf } from '../cells/sides.ts';
import { shorten } from '../cells/text.ts';
import { type Asker, NONE } from '../questions.ts';
import type { Table, TableRow } from '../table.ts';
import { fold, glossary } from '../words.ts';
import { contentOf, holdsContact } from './contents.ts';

/** What the headings above a row say of its guest. */
export interface Section {
  side?: Side;
  tags: string[];
}

const TABLE = /^(table|tbl|টেবিল)\W*(no\W*|নং\s*)?(\p{Nd}+|[a-z])$/iu;
const SIDE = /^(\S+ ){1,2}side$|পক্ষ$/i;
const GROUP =
  /^((bride|groom|father|mother|dad|mum|mom|my|our|office|school|college|university|family)(['’]?s)? )?(side|family|friends|relatives|colleagues|neighbou?rs|cousins|guests)$|^(\S+ ?)?(পক্ষ|বন্ধুরা|আত্মীয়রা)$/i;
/** "Sylhet cousins", but not "Karim and friends". */
const SOME_GROUP =
  /^(?!.*( and | with |[&+]))(\S+ ){1,2}(friends|relatives|colleagues|neighbou?rs|cousins)$/i;
const groupWord = glossary({
  group: 'আত্মীয়, আত্মীয়স্বজন, বন্ধু, বন্ধুবান্ধব, সহকর্মী, প্রতিবেশী, others, VIPs, অন্যান্য',
});
export const SET_APART = /^(#+ |\*[^*]+\*$|_[^_]+_$|[-=]{2})|[:ঃ]-?$/;
const DECORATION = /^[\s#*_=-]+|(?<![\s*_=:ঃ-])[\s*_=:ঃ-]+$/g;

const TOTAL = '(?:(?:sub|grand)[ -]?)?totals?|সর্বমোট|উপমোট|মোট';
const ENDS_IN_TOTAL = new RegExp(String.raw`[\s(:-](?:${TOTAL})[\s):]*$`, 'i');
const BESIDE_TOTAL = new RegExp(
  String.raw`^(?:${TOTAL})(?: for | of |[\s(:–-]+)([^)]*)|^(.*?)[\s(:–-]+(?:${TOTAL})[\s):\p{Nd}]*$`,
  'iu',
);
const totalsWord = glossary({
  total: `total, totals, grand total, sub total, sum, total guest, total guests, total seats, total persons,
    total people, total count, total invited, total members, total pax, মোট, সর্বমোট, উপমোট, মোট অতিথি,
    মোট সদস্য, মোট জন, যোগফল`,
});
const MOST_HEADINGS_QUOTED = 4;

/** Words that name a group even with a count beside them. */
export function isPlainGroup(text: string): boolean {
  return GROUP.test(text) || isSideOrTable(text) || groupWord(text) !== undefined;
}

export function isGroup(text: string): boolean {
  return isPlainGroup(text) || SOME_GROUP.test(text);
}

export function isSideOrTable(text: string): boolean {
  return (
    TABLE.test(text) || (SIDE.test(text) && sideOf(text) !== undefined) || /['’]s side$/i.test(text)
  );
}

export function undecorated(text: string): string {
  return shorten(text).replace(DECORATION, '');
}

/** A function that gives the text of a row that heads a part of a spreadsheet. */
export function headingFinder(body: Table): (row: TableRow) => string | undefined {
  const used = new Set<number>();
  for (const { cells } of body) {
    for (const [index, cell] of cells.entries()) if (cell) used.add(index);
  }
  return ({ cells, mergedTo = 0 }) => {
    const [label, ...others] = cells.filter((cell) => /\p{L}/u.test(cell));
    if (!label || others.length > 0 || label.includes('@')) return undefined;
    const text = undecorated(label);
    const beside = cells.filter((cell) => cell && cell !== label);
    if (beside.length > 0) {
      const isCounted = beside.every((cell) => contentOf(cell) === 'number');
      return isCounted && isSideOrTable(text) ? text : undefined;
    }
    const spansColumns = [...used].some((index) => index >= cells.length && index <= mergedTo);
    return spansColumns || isGroup(text) || SET_APART.test(label) ? text : undefined;
  };
}

/** In a spreadsheet, "Sylhet total" is a sum. Typed as a line, "Karim total 4" is a guest. */
export function isTotal(row: TableRow, isLast: boolean, isSpreadsheet: boolean): boolean {
  const filled = row.cells.filter(Boolean);
  const [label = '', next = ''] = filled.filter((cell) => /\p{L}/u.test(cell)).map(shorten);
  const isWord = (text: string): boolean => !!totalsWord(fold(text).replace(/\d/g, ''));
  const [, after, before] = BESIDE_TOTAL.exec(label) ?? [];
  const summed = (after ?? before)?.trim();
  if (
    isWord(label) ||
    (summed && (isGroup(summed) || sideOf(summed))) ||
    (isSpreadsheet &&
      (ENDS_IN_TOTAL.test(label) || /^(sub[ -]?total|total ?[(:–-])/i.test(label))) ||
    (isGroup(label) && isWord(next))
  ) {
    return !holdsContact(row);
  }
  return isLast && !row.cells[0] && filled.every((cell) => contentOf(cell) === 'number');
}

/** Asks what the headings are good for. `guests` means that they are none. */
export function askAboutHeadings(headings: string[], mayBeGuests: boolean, asker: Asker): string {
  if (headings.length === 0) return NONE;
  const distinct = [...new Set(headings)];
  const quoted = distinct.slice(0, MOST_HEADINGS_QUOTED).map((text) => `“${text}”`);
  if (distinct.length > quoted.length) quoted.push(`${distinct.length - quoted.length} more`);
  const options: [string, string][] = [
    [NONE, 'Do not use them'],
    ['tags', 'As tags for their guests'],
  ];
  if (distinct.some(sideOf)) {
    options.push(['sides', distinct.every(sideOf) ? 'As sides' : 'As sides, and the rest as tags']);
  }
  if (mayBeGuests) options.push(['guests', 'They are guests']);
  const text = `How should the headings be used: ${quoted.join(', ')}?`;
  return asker.ask('headings', text, options, NONE) ?? NONE;
}

/** By row number. A heading holds until the next; a side right above another, until the next side. */
export function sectionsOf(rows: Table, use: string): Map<number, Section> {
  const sections = new Map<number, Section>();
  if (use !== 'tags' && use !== 'sides') return sections;
  const add = (number: number, heading: string): void => {
    const section = sections.get(number) ?? { tags: [] };
    const side = use === 'sides' ? sideOf(heading) : undefined;
    if (side) section.side = side;
    else section.tags.push(heading.slice(0, LIMITS.tag).replace(/\p{Surrogate}$/u, ''));
    sections.set(number, section);
  };

  let outer: string | undefined;
  let inner: string | undefined;
  for (const [index, { number, heading, heads }] of rows.entries()) {
    if (!heading) {
      for (const above of [outer, inner]) if (above) add(number, above);
    } else if (heads) {
      for (const member of heads) add(member, heading);
    } else if (sideOf(heading) && rows[index + 1]?.heading) {
      [outer, inner] = [heading, undefined];
    } else {
      if (sideOf(heading)) outer = undefined;
      inner = heading;
    }
  }
  return sections;
}
