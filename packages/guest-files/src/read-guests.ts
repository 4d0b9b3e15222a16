import { LIMITS } from '@dawat/domain';
import { garbling } from './cells/text.ts';
import type { NamedEvent } from './columns/ceremonies.ts';
import { type Column, findLayout, type Mapping, type SkippedRow } from './columns/layout.ts';
import { readFile } from './formats/read-file.ts';
import { type GuestRow, readRow } from './read-row.ts';
import { tickReader } from './read-ticks.ts';
import { tooManyRows, unreadableFile } from './refusals.ts';
import type { SheetTable, Table } from './table.ts';

export interface ReadOptions {
  /** Reads a phone that has no country code. */
  phoneRegion: string;
  /** Of a workbook. */
  sheet?: string;
  mapping?: Mapping;
  /** Those that a tick column's heading may name. */
  events?: NamedEvent[];
}

/** Each row of the table is in either `rows` or `skipped`. */
interface GuestFile {
  columns: Column[];
  rows: GuestRow[];
  skipped: SkippedRow[];
}

/** A file's guests, with the sheet that they are from. */
export type GuestSheet = GuestFile & Omit<SheetTable, 'table'>;

export async function readGuestSheet(file: Uint8Array, options: ReadOptions): Promise<GuestSheet> {
  const { table, ...sheets } = await readFile(file, options.sheet);
  return { ...readGuests(table, options), ...sheets };
}

/** The one path from a table, in whatever format it came, to guests. */
export function readGuests(table: Table, { phoneRegion, mapping, events }: ReadOptions): GuestFile {
  const { columns, guestRows, skipped } = findLayout(table, mapping, events);
  if (guestRows.length > LIMITS.fileRows) throw tooManyRows();
  if (guestRows.length === 0) {
    const cause = table.length === 0 ? 'is empty' : 'has headings but no guests below them';
    throw unreadableFile('no_guests', `This list ${cause}.`);
  }

  const withTicks = tickReader(guestRows, columns);
  const rows = guestRows.map((row) => withTicks(readRow(row, columns, phoneRegion), row));
  if (!rows.some(({ guest }) => guest)) refuseGarbledNames(rows);
  return { columns, rows, skipped };
}

function refuseGarbledNames(rows: GuestRow[]): void {
  for (const { value } of rows.flatMap(({ problems }) => problems)) {
    const cause = value && garbling(value);
    if (cause) throw unreadableFile('garbled_text', `No name in this file can be read. ${cause}`);
  }
}
