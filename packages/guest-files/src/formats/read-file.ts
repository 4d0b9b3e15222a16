import { LIMITS } from '@dawat/domain';
import { fileTooLarge } from '../refusals.ts';
import { readTable } from './read-table.ts';
import { readWorkbook, type SheetTable } from './workbook/read-workbook.ts';
import { refusalOf, refusalOfCompoundFile } from './workbook/refusals.ts';

const ZIP = '504b0304';
const COMPOUND_FILE = 'd0cf11e0';

/** A workbook or any kind of text, told apart by how it begins: a file's name may say anything. */
export async function readFile(file: Uint8Array, sheet?: string): Promise<SheetTable> {
  if (file.length > LIMITS.fileBytes) throw fileTooLarge();
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const start = bytes.toString('hex', 0, 4);
  if (start === ZIP) return readWorkbook(file, sheet);
  if (start === COMPOUND_FILE) throw refusalOfCompoundFile(bytes);
  if (sheet !== undefined) throw refusalOf({ cause: 'no_such_sheet' });
  return { table: readTable(file), sheet: null, sheets: [] };
}
