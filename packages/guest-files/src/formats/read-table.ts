import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { SAVE_AGAIN, unreadableFile } from '../refusals.ts';
import type { Table } from '../table.ts';
import { readDelimited } from './delimited.ts';
import { isLines } from './lines/is-lines.ts';
import { readLines } from './lines/read-lines.ts';
import { isVcard, readVcards } from './vcard/read-vcards.ts';

/** Formats that have no reader, known by how they begin, since a file's name may say anything. */
const UNREAD_FORMAT = /^\s*(%PDF-|\{\\rtf|<[?!a-z]|[[{]\s*["{])/i;

export function readTable(bytes: Uint8Array): Table {
  const text = legacyHookDecode(bytes, 'utf-8');
  // Before the check for bad bytes, which cost a vCard file only the card that has them.
  if (isVcard(text)) return readVcards(text);
  if (UNREAD_FORMAT.test(text.slice(0, 100))) {
    throw unreadableFile('unsupported_format', `This is not a CSV file. ${SAVE_AGAIN}`);
  }
  // The decoder never throws: bad bytes become U+FFFD, and UTF-16 without its mark yields NULs.
  if (text.includes('\ufffd') || text.includes('\0')) {
    throw unreadableFile('garbled_text', `This file is not readable as UTF-8 text. ${SAVE_AGAIN}`);
  }
  return isLines(text) ? readLines(text) : readDelimited(text);
}
