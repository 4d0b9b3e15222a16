import { cleanLine } from '@dawat/domain';
import { addRow, addUnreadableRow, headedTable, type Table, type TableRow } from '../../table.ts';
import { type Card, decodeValue, type Property, parseCard, splitCards } from './cards.ts';

const HEADINGS = ['Name', 'Mobile', 'Other phone', 'E-mail', 'Address', 'Nickname', 'Tags', 'Note'];
const MOBILE = /cell|mobile|iphone|whatsapp|মোবাইল/i;
const NOT_FOR_CALLS = /fax|pager/i;
/** Google puts every contact in groups of its own. */
const BUILT_IN_GROUP = /^(my ?contacts|starred)$/i;
/** `N` is family name, given name, middle name, honorific, suffix. */
const SPOKEN_ORDER = [3, 1, 2, 0, 4];

export function isVcard(text: string): boolean {
  return /^[ \t]*BEGIN:VCARD/im.test(text.slice(0, 1000));
}

/** Contacts from a phone: a row for each card, numbered from 1. */
export function readVcards(bytes: Uint8Array): Table {
  const table = headedTable(HEADINGS);
  const rowOfId = new Map<string, number>();
  const groups = new Map<TableRow, string[]>();
  for (const lines of splitCards(bytes)) {
    const number = table.length;
    const { cells, id, members } = readCard(lines) ?? {};
    if (cells && members) {
      const name = cleanLine(cells[0] ?? '');
      const row = { number, cells: [name], isTitle: true, heading: name };
      table.push(row);
      groups.set(row, members);
    } else if (cells?.some((cell) => /[\p{L}\p{N}]/u.test(cell))) {
      addRow(table, number, cells);
      if (id) rowOfId.set(id, number);
    } else {
      const value = lines.find((line) => /^FN:/i.test(line))?.slice(3) ?? '';
      const fault = cells
        ? 'This contact card has no name.'
        : 'This contact card is damaged or cut short. Export it again, or add the guest by hand.';
      addUnreadableRow(table, number, decodeValue({ parameters: '', value }), fault);
    }
  }
  for (const [row, members] of groups) row.heads = members.flatMap((id) => rowOfId.get(id) ?? []);
  return table;
}

/** Only a group's card has `members`, which are the ids of other cards. */
function readCard(
  lines: string[],
): { cells: string[]; id?: string; members?: string[] } | undefined {
  try {
    const card = parseCard(lines);
    // Apple had groups before version 4.0 did.
    const either = (name: string): string[] =>
      textsOf([...card(name), ...card(`x-addressbookserver-${name}`)]).map((text) =>
        text.toLowerCase().replace(/^urn:uuid:/, ''),
      );
    const members = either('kind').includes('group') ? either('member') : undefined;
    return { cells: cellsOf(card), id: either('uid')[0], members };
  } catch {
    return undefined;
  }
}

function cellsOf(card: Card): string[] {
  const phones = card('tel').filter(({ kinds }) => !NOT_FOR_CALLS.test(kinds));
  const numbers = (isMobile: boolean): string =>
    textsOf(phones.filter(({ kinds }) => MOBILE.test(kinds) === isMobile))
      .map((number) => number.replace(/^tel:/i, ''))
      .join(' / ');
  const groups = textsOf(card('categories')).flatMap((list) => list.split(','));
  return [
    nameOf(card),
    numbers(true),
    numbers(false),
    textsOf(card('email')).join(', '),
    textsOf(card('adr'))[0] ?? '',
    textsOf(card('nickname')).join(', '),
    groups.filter((group) => !BUILT_IN_GROUP.test(group.trim())).join(', '),
    textsOf(card('note')).join('\n'),
  ];
}

function nameOf(card: Card): string {
  // A contact that was saved without a name shows its address as one.
  const shown = textsOf(card('fn')).find((name) => !/^[^\s@]+@\S+$/.test(name));
  const parts = card('n')[0]?.parts ?? [];
  return shown ?? SPOKEN_ORDER.flatMap((index) => parts[index] || []).join(' ');
}

function textsOf(properties: Property[]): string[] {
  return properties.map(({ parts }) => parts.filter(Boolean).join(', ')).filter(Boolean);
}
