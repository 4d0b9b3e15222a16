import { addRow, addUnreadableRow, headedTable, type Table } from '../../table.ts';
import { type Card, type Property, parseCard, splitCards } from './cards.ts';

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
export function readVcards(text: string): Table {
  const table = headedTable(HEADINGS);
  for (const lines of splitCards(text)) {
    const cells = readCard(lines);
    if (cells?.some((cell) => /[\p{L}\p{N}]/u.test(cell))) {
      addRow(table, table.length, cells);
    } else {
      const name = lines.find((line) => /^FN:/i.test(line))?.slice(3) ?? '';
      const fault = cells
        ? 'This contact card has no name.'
        : 'This contact card is damaged or cut short. Export it again, or add the guest by hand.';
      addUnreadableRow(table, table.length, name, fault);
    }
  }
  return table;
}

function readCard(lines: string[]): string[] | undefined {
  try {
    return cellsOf(parseCard(lines));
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
