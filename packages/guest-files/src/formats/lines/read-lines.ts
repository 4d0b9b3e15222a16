import { cleanLine } from '@dawat/domain';
import { undecorated } from '../../columns/sections.ts';
import { addRow, addUnreadableRow, headedTable, type Table } from '../../table.ts';
import { hasContact, parseLine } from './parse-line.ts';
import { unprefix } from './prefixes.ts';
import { type Line, titleKindOf } from './titles.ts';

const HEADINGS = ['Name', 'Phone', 'E-mail', 'Seats', 'Note'];
export const LONGEST_LINE = 500;
/** More contacts than this below one name are those of guests whose names are missing. */
const MOST_LINES_JOINED = 3;

interface NumberedLine extends Line {
  number: number;
  typed: string;
  isTitle?: boolean;
  heading?: string;
}

/** Guests as they are typed into a chat or a note: a row for each line. */
export function readLines(text: string): Table {
  const lines = splitLines(text).map(({ number, cells: [typed = ''] }): NumberedLine => {
    const unprefixed = unprefix(cleanLine(typed.slice(0, LONGEST_LINE)));
    return { number, typed, ...unprefixed, ...parseLine(unprefixed.text) };
  });
  for (const [index, line] of lines.entries()) {
    const kind = titleKindOf(line, lines[index + 1], index === 0);
    line.isTitle = kind !== undefined;
    if (kind === 'heading') line.heading = undecorated(line.name);
  }
  joinContactsToNames(lines);

  const table = headedTable(HEADINGS);
  for (const {
    number,
    typed,
    isTitle,
    heading,
    isSeveral,
    name,
    phones,
    emails,
    seats,
    note,
  } of lines) {
    const cells = [name, phones.join(' / '), emails.join(', '), seats, note];
    if (typed.length > LONGEST_LINE || (isSeveral && !isTitle)) {
      const fault = 'This line seems to hold several guests. Put each on a line of their own.';
      addUnreadableRow(table, number, typed, fault);
    } else if (isTitle || cells.every((cell) => !/[\p{L}\p{N}?]/u.test(cell))) {
      table.push({ number, cells: [typed], isTitle: true, heading });
    } else {
      addRow(table, number, cells);
    }
  }
  return table;
}

function splitLines(text: string): Table {
  const lines: Table = [];
  let number = 1;
  for (const [piece] of text.replace(/\r\n?|[\u2028\u2029]/g, '\n').matchAll(/\n+|[^\n]+/g)) {
    if (piece.startsWith('\n')) number += piece.length;
    else addRow(lines, number, [piece]);
  }
  return lines;
}

/** A name with its phone on the next line. Both rows then say the same, and so are one guest. */
function joinContactsToNames(lines: NumberedLine[]): void {
  const isBareContact = (line?: NumberedLine): line is NumberedLine =>
    line !== undefined && hasContact(line) && !line.name && !line.marker;
  // Where phones stand above their names, each would go to the guest before.
  if (isBareContact(lines.find(({ isTitle }) => !isTitle))) return;

  for (const [index, line] of lines.entries()) {
    if (line.isTitle || !line.name || hasContact(line)) continue;
    const joined = [line];
    for (const below of lines.slice(index + 1, index + 1 + MOST_LINES_JOINED)) {
      if (!isBareContact(below) || below.number !== line.number + joined.length) break;
      joined.push(below);
    }
    const guest = {
      name: line.name,
      phones: joined.flatMap(({ phones }) => phones),
      emails: joined.flatMap(({ emails }) => emails),
      seats: joined.find(({ seats }) => seats)?.seats ?? '',
    };
    for (const part of joined) Object.assign(part, guest);
  }
}
