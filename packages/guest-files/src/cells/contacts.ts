import { Invalid, readEmail, readPhone, toAsciiDigits } from '@dawat/domain';

export interface Contacts {
  /** The good values, in the order typed. */
  values: string[];
  /** Why some or all of the cell could not be read. */
  fault?: Invalid;
}

/** More than this is prose, not a list of numbers or addresses. */
const MOST_PARTS = 10;

export function readPhones(cell: string, region: string): Contacts {
  // A spreadsheet that took the phone for a number may add decimals or thousands separators.
  const text = toAsciiDigits(cell)
    .replace(/^(\d{9,})[.,]00?$/, '$1')
    .replace(/^\d{1,3}(,\d{3}){3,}$/, (number) => number.replaceAll(',', ''));
  return readOneOrSeveral(text, (typed) => readPhone(typed, region), splitPhones);
}

export function readEmails(cell: string): Contacts {
  return readOneOrSeveral(cell, readEmail, splitEmails);
}

/** What a column of both holds in one cell: its addresses, and its phones. */
export function partContacts(cell: string): { emails: string; phones: string } {
  const isPhone = (text: string): boolean => /\p{Nd}([\s().-]*\p{Nd}){6}/u.test(text);
  if (!cell.includes('@')) {
    return isPhone(cell) && !/[a-z]\d|\d[a-df-z]|\.[a-z]/i.test(cell)
      ? { emails: '', phones: cell }
      : { emails: '', phones: '' };
  }
  const words = cell.split(/([\s,;/|]+)/);
  const rest = words.filter((word) => !word.includes('@')).join('');
  if (!isPhone(rest)) return { emails: cell, phones: '' };
  return { emails: words.filter((word) => word.includes('@')).join(', '), phones: rest.trim() };
}

/** `8.80171E+12`, saved again as `8801710000000`, is a valid number and a stranger's. */
export function looksRounded(phone: string): boolean {
  return phone.endsWith('000000');
}

function readOneOrSeveral(
  text: string,
  read: (typed: string) => string | Invalid,
  split: (text: string) => string[],
): Contacts {
  const whole = read(text);
  if (!(whole instanceof Invalid)) return { values: [whole] };
  const parts = split(text).slice(0, MOST_PARTS).map(read);
  const values = parts.filter((part) => typeof part === 'string');
  if (values.length === 0) return { values, fault: whole };
  return { values, fault: parts.find((part) => part instanceof Invalid) };
}

/** Words such as "or" and "(home)" part numbers too, as does a space after a whole number. */
function splitPhones(text: string): string[] {
  if (/\de\+?\d/i.test(text)) return [];
  return text
    .split(/[^\d +().–-]+|(?<=\d{10}|\d{5}-\d{6}) +(?=\(?\+|\d)/)
    .map((part) => part.replace(/^[ ).–-]+|[ (.–-]+$/g, ''))
    .filter((part) => /\d/.test(part));
}

/** A space parts addresses only when each side has an `@`: "abdul karim@…" is not karim's. */
function splitEmails(text: string): string[] {
  return text
    .replace(/mailto:/gi, '')
    .split(/[,;/|\n]|:::| (?:or|and|&) /)
    .map((part) => (/<([^<>]+)>/.exec(part)?.[1] ?? part).trim().replace(/\.$/, ''))
    .flatMap((part) => {
      const words = part.split(/\s+/);
      return words.every((word) => word.includes('@')) ? words : [part];
    })
    .filter(Boolean);
}
