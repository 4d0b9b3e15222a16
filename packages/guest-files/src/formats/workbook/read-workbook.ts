import { Refusal } from '@dawat/domain';
import { fileRefusal, noSuchSheet } from '../../refusals.ts';
import type { FileSheets, Sheet } from '../../table.ts';
import { openArchive } from './archive.ts';
import { readContents } from './contents.ts';
import { readSheet } from './read-sheet.ts';
import { damaged } from './refusals.ts';

const MOST_SHEETS = 50;

/**
 * Reads the named sheet, or else all that are visible.
 *
 * `read-excel-file` knows cells, shared texts and dates. It has no limits, checks no checksum, and
 * does not say which sheets are hidden. Three promises therefore need a library each:
 * - `yauzl`: a file that is damaged, or too large once unpacked, is refused before it is parsed.
 * - `saxes`: a hidden sheet is never imported.
 * - `fflate`: memory is bounded, as the parser gets a new archive that holds only measured cells.
 */
export function readWorkbook(bytes: Buffer, chosen?: string): Promise<FileSheets> {
  // Whatever the parsers throw, the file is the cause.
  return readSheets(bytes, chosen).catch((error: unknown) => {
    throw error instanceof Refusal ? error : damaged();
  });
}

async function readSheets(bytes: Buffer, chosen?: string): Promise<FileSheets> {
  const archive = await openArchive(bytes);
  const { tabs, common } = await readContents(archive);
  const sheets = tabs.map(({ name }) => name);
  if (chosen !== undefined && !sheets.includes(chosen)) throw noSuchSheet();

  const filled: Sheet[] = [];
  for (const tab of tabs.filter(({ name }) => name === (chosen ?? name))) {
    const table = await readSheet(archive, tab, common);
    if (table.length > 0) filled.push({ name: tab.name, table });
    if (filled.length > MOST_SHEETS) {
      const message = `A workbook may have at most ${MOST_SHEETS} sheets with rows. Split it into several.`;
      throw fileRefusal('too_large', 'too_many_sheets', message);
    }
  }
  return { filled, sheets };
}
