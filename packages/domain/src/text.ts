import { Invalid, isBlank } from './fields.ts';
import type { Locale } from './vocabulary.ts';

// ZWJ and ZWNJ shape Bangla, so of the invisible characters only these others are dropped: the
// zero-width space, direction marks that phones wrap around copied text, and a stray BOM.
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g;
const CONTROL = /(?![\t\n])\p{Cc}/gu;
const LONE_SURROGATE = /\p{Surrogate}/gu;
// Most cells of a list: printable ASCII words with single spaces, which need no cleaning.
const PLAIN = /^[!-~]+(?: [!-~]+)*$/;
const BANGLA_ZERO = 0x09e6;

/** Text as it is stored: NFC, `\n` line ends, trimmed, and nothing that PostgreSQL refuses. */
export function cleanText(text: string): string {
  if (text.length < 100 && PLAIN.test(text)) return text;
  return text
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(CONTROL, '')
    .replace(LONE_SURROGATE, '')
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .trim();
}

/** As `cleanText`, on one line with single spaces. */
export function cleanLine(text: string): string {
  return cleanText(text).replace(/\s+/g, ' ');
}

export function toAsciiDigits(text: string): string {
  return text.replace(/[০-৯]/g, (digit) => String(digit.charCodeAt(0) - BANGLA_ZERO));
}

/** A whole number in the reader's digits. */
export function formatCount(count: number, locale: Locale): string {
  if (locale === 'en') return String(count);
  return String(count).replace(/\d/g, (digit) => String.fromCharCode(BANGLA_ZERO + Number(digit)));
}

export function hasBanglaLetters(text: string): boolean {
  return /(?=\p{L})\p{Script=Bengali}/u.test(text);
}

/** A rule for required text on one line. */
export function line(maxLength: number): (text: string) => string | Invalid {
  return (text) => within(cleanLine(text), maxLength);
}

/** A rule for required text that may span lines. */
export function paragraph(maxLength: number): (text: string) => string | Invalid {
  return (text) => within(cleanText(text), maxLength);
}

function within(text: string, maxLength: number): string | Invalid {
  if (isBlank(text)) return new Invalid('This cannot be blank.');
  if (text.length > maxLength) {
    return new Invalid(`Use at most ${maxLength} characters; this has ${text.length}.`);
  }
  return text;
}
