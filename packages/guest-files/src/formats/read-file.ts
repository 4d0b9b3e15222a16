import { LIMITS } from '@dawat/domain';
import { fileTooLarge, noSuchSheet } from '../refusals.ts';
import type { SheetTable } from '../table.ts';
import { readTable } from './read-table.ts';
import { refusalOfCompoundFile } from './workbook/refusals.ts';

const ZIP = '504b0304';
const COMPOUND_FILE = 'd0cf11e0';

/** A workbook or any kind of text, told apart by how it begins: a file's name may say anything. */
export async function readFile(file: Uint8Array, sheet?: string): Promise<SheetTable> {
  if (file.length > LIMITS.fileBytes) throw fileTooLarge();
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const start = bytes.toString('hex', 0, 4);
  // Its parsers take longer to load than most lists take to read.
  if (start === ZIP)
    return (await import('./workbook/read-workbook.ts')).readWorkbook(bytes, sheet);
  if (start === COMPOUND_FILE) throw refusalOfCompoundFile(bytes);
  if (sheet !== undefined) throw noSuchSheet();
  return { table: readTable(file), sheet: null, sheets: [] };
}
