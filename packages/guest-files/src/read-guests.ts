import { LIMITS } from '@dawat/domain';
import { BIJOY_ADVICE, garbling, isBijoy, shorten } from './cells/text.ts';
import type { NamedEvent } from './columns/ceremonies.ts';
import { type Column, findLayout, type Mapping, type SkippedRow, skip } from './columns/layout.ts';
import { isSideOrTable } from './columns/sections.ts';
import { joinParties } from './join-parties.ts';
import { type Answers, Asker, type Question } from './questions.ts';
import { type GuestRow, readRow } from './read-row.ts';
import { tickReader } from './read-ticks.ts';
import { tooManyRows, unreadableFile } from './refusals.ts';
import type { RowProblem } from './row-reader.ts';
import type { Table } from './table.ts';

export interface ReadOptions {
  /** Reads a phone that has no country code. */
  phoneRegion: string;
  /** Of a text file that has no byte-order mark. UTF-8, unless given. */
  encoding?: string;
  /** The one sheet of a workbook to read. */
  sheet?: string;
  mapping?: Mapping;
  answers?: Answers;
  /** Those that a tick column's heading or a sheet's name may name. */
  events?: NamedEvent[];
  /** The event that the file was brought to. */
  eventId?: string;
  /** Whether a list may be for no event yet. */
  mayBeUnlisted?: boolean;
}

/** Each row of the table is in either `rows` or `skipped`. */
export interface GuestTable {
  columns: Column[];
  rows: GuestRow[];
  skipped: SkippedRow[];
  /** Those of a whole column or sheet. Each row has its own. */
  problems: RowProblem[];
  questions: Question[];
}

/** The one path from a table, in whatever format it came, to guests. */
export function readGuests(
  table: Table,
  { phoneRegion, mapping, events, answers }: ReadOptions,
  asker = new Asker(answers),
): GuestTable {
  refuseBijoy(table);
  const { guestRows, sections, ...layout } = findLayout(table, mapping, events, asker);
  const { columns, skipped } = layout;
  if (guestRows.length > LIMITS.fileRows) throw tooManyRows();
  if (guestRows.length === 0) {
    const cause = table.length === 0 ? 'is empty' : 'has headings but no guests below them';
    throw unreadableFile('no_guests', `This list ${cause}.`);
  }

  const withTicks = tickReader(guestRows, columns, asker);
  const people = guestRows.map((row) =>
    withTicks(readRow(row, columns, phoneRegion, sections.get(row.number)), row),
  );
  if (!people.some(({ guest }) => guest)) refuseGarbledNames(people);

  const party = columns.findIndex(({ field }) => field === 'party');
  const typed = new Map(guestRows.map((row) => [row.number, row]));
  const { rows, joined } = joinParties(people, (row) => typed.get(row)?.cells[party] ?? '');
  for (const row of joined.flatMap((number) => typed.get(number) ?? [])) {
    skipped.push(skip(row, 'member'));
  }
  return { ...layout, rows: rows.map(withoutFalseName), questions: asker.questions };
}

/** Most Bijoy words pass for Latin letters, so one that cannot speaks for the whole file. */
function refuseBijoy(table: Table): void {
  for (const { number, cells } of table) {
    const cell = cells.find(isBijoy);
    if (cell === undefined) continue;
    const evidence = `Row ${number} has “${shorten(cell)}”.`;
    throw unreadableFile('garbled_text', `${evidence} ${BIJOY_ADVICE}`);
  }
}

function refuseGarbledNames(rows: GuestRow[]): void {
  for (const { value } of rows.flatMap(({ problems }) => problems)) {
    const cause = value && garbling(value);
    if (cause) throw unreadableFile('garbled_text', `No name in this file can be read. ${cause}`);
  }
}

/** Rejects a "Guest" in nobody's party, or a "Table 1" with a remark, that has no contact. */
function withoutFalseName(read: GuestRow): GuestRow {
  const { row, guest, dawatId } = read;
  if (!guest || dawatId || guest.phone || guest.email) return read;
  const isSeat = /^(guest|plus[ -]?(one|1))$/i.test(guest.name);
  if (!isSeat && !(guest.note && isSideOrTable(guest.name))) return read;
  const message = isSeat
    ? 'This is a seat and not a name. Add it to the seats of whoever brings them.'
    : 'This is a heading and not a name.';
  return { ...read, guest: null, problems: [{ row, field: 'name', value: guest.name, message }] };
}
