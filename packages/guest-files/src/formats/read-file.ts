import { invalidFields, LIMITS, Refusal } from '@dawat/domain';
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { fileTooLarge, noSuchSheet, SAVE_AGAIN, unreadableFile } from '../refusals.ts';
import type { FileSheets, Table } from '../table.ts';
import { readDelimited } from './delimited.ts';
import { isLines } from './lines/is-lines.ts';
import { readLines } from './lines/read-lines.ts';
import { isVcard, readVcards } from './vcard/read-vcards.ts';
import { refusalOfCompoundFile } from './workbook/refusals.ts';

const ZIP = '504b0304';
const COMPOUND_FILE = 'd0cf11e0';

/** A workbook or any kind of text, told apart by how it begins: a file's name may say anything. */
export async function readFile(
  file: Uint8Array,
  { sheet, encoding }: { sheet?: string; encoding?: string } = {},
): Promise<FileSheets> {
  if (file.length > LIMITS.fileBytes) throw fileTooLarge();
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  const start = bytes.toString('hex', 0, 4);
  // Its parsers take longer to load than most lists take to read.
  if (start === ZIP)
    return (await import('./workbook/read-workbook.ts')).readWorkbook(bytes, sheet);
  if (start === COMPOUND_FILE) throw refusalOfCompoundFile(bytes);
  if (sheet !== undefined) throw noSuchSheet();
  return { filled: [{ name: null, table: readTable(file, encoding) }], sheets: [] };
}

/** Formats that have no reader, known by how they begin, since a file's name may say anything. */
const UNREAD_FORMAT = /^\s*(%PDF-|\{\\rtf|<[?!a-z]|[[{]\s*["{])/i;

export function readTable(bytes: Uint8Array, encoding = 'utf-8'): Table {
  if (!normalizeEncoding(encoding)) {
    throw invalidFields([
      { field: 'encoding', message: 'Name an encoding, such as windows-1252.' },
    ]);
  }
  const text = legacyHookDecode(bytes, encoding);
  // Before the check for bad bytes, which cost a vCard file only the card that has them.
  // Cards declare their own charsets, so they are read from bytes, which UTF-16 must become first.
  if (isVcard(text)) return readVcards(bytes.includes(0) ? Buffer.from(text) : bytes);
  if (UNREAD_FORMAT.test(text.slice(0, 100))) {
    throw unreadableFile('unsupported_format', `This is not a CSV file. ${SAVE_AGAIN}`);
  }
  // The decoder never throws: bad bytes become U+FFFD, and UTF-16 without its mark yields NULs.
  if (text.includes('\ufffd') || text.includes('\0')) {
    const message = `This file is not ${encoding.toUpperCase()} text. ${SAVE_AGAIN} Or choose its encoding.`;
    throw new Refusal('invalid', 'garbled_text', message, [{ field: 'encoding', message }]);
  }
  return isLines(text) ? readLines(text) : readDelimited(text);
}
