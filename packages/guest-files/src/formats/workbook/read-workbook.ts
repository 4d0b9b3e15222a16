import { Refusal } from '@dawat/domain';
import { holdsContact } from '../../columns/contents.ts';
import { splitAtHeader } from '../../columns/header.ts';
import { noSuchSheet } from '../../refusals.ts';
import type { SheetTable, Table } from '../../table.ts';
import { openArchive } from './archive.ts';
import { readContents } from './contents.ts';
import { readSheet } from './read-sheet.ts';
import { damaged } from './refusals.ts';

const MOST_COVER_SHEETS = 3;
const MOST_COVER_ROWS = 30;

/**
 * Reads the named sheet, or else the first that looks like a list.
 *
 * `read-excel-file` knows cells, shared texts and dates. It has no limits, checks no checksum, and
 * does not say which sheets are hidden. Three promises therefore need a library each:
 * - `yauzl`: a file that is damaged, or too large once unpacked, is refused before it is parsed.
 * - `saxes`: a hidden sheet is never imported.
 * - `fflate`: memory is bounded, as the parser gets a new archive that holds only measured cells.
 */
export function readWorkbook(bytes: Buffer, chosen?: string): Promise<SheetTable> {
  // Whatever the parsers throw, the file is the cause.
  return findList(bytes, chosen).catch((error: unknown) => {
    throw error instanceof Refusal ? error : damaged();
  });
}

async function findList(bytes: Buffer, chosen?: string): Promise<SheetTable> {
  const archive = await openArchive(bytes);
  const { tabs, common } = await readContents(archive);
  const sheets = tabs.map(({ name }) => name);
  if (chosen !== undefined && !sheets.includes(chosen)) throw noSuchSheet();

  const covers: SheetTable[] = [];
  for (const tab of tabs.filter(({ name }) => name === (chosen ?? name))) {
    const table = await readSheet(archive, tab, common);
    if (table.length === 0) continue;
    const read = { table, sheet: tab.name, sheets };
    if (!mayBeCover(table)) return read;
    if (covers.push(read) > MOST_COVER_SHEETS) break;
  }
  return covers[0] ?? { table: [], sheet: null, sheets };
}

/** A few rows with no contact and none below headings: notes, unless no other sheet is a list. */
function mayBeCover(table: Table): boolean {
  if (table.length > MOST_COVER_ROWS) return false;
  const { header, body } = splitAtHeader(table);
  return header ? body.length === 0 : !body.some(holdsContact);
}
