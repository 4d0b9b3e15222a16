import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { Invalid } from './fields.ts';
import { cleanLine, toAsciiDigits } from './text.ts';

const EXPONENT = /^\+?\d([.,]\d+)?e\+?\d+$/i;
const BRACKETED_CODE = /^\( ?((?:\+|00) ?\d+) ?\)/;

/**
 * One phone number in E.164. `region` reads a number that has no country code. A form shows the
 * `Invalid` beside its field; an import keeps the row and reports the cell.
 */
export function readPhone(typed: string, region: string): string | Invalid {
  const text = toAsciiDigits(cleanLine(typed)).replace(BRACKETED_CODE, '$1');
  if (EXPONENT.test(text)) {
    return new Invalid(
      'Excel has shortened this number and lost digits. Format the column as Text and type it again.',
    );
  }
  const defaultCountry = isSupportedCountry(region) ? region : undefined;
  // `00` starts an international number in most of the world, whatever the wedding's own prefix.
  const spellings = text.startsWith('00') ? [`+${text.slice(2)}`, text] : [text];
  for (const spelling of spellings) {
    const phone = parsePhoneNumberFromString(spelling, { defaultCountry, extract: false });
    if (phone?.isValid() && !phone.ext) return phone.number;
  }
  return new Invalid(
    'This is not a valid phone number. For another country, start with + and its code.',
  );
}

/** `+8801700000100` as `+880 1700 000100`. */
export function formatPhone(e164: string): string {
  return parsePhoneNumberFromString(e164)?.formatInternational() ?? e164;
}

export function readPhoneRegion(typed: string): string | Invalid {
  const region = typed.trim().toUpperCase();
  return isSupportedCountry(region)
    ? region
    : new Invalid('Use a two-letter country code, such as BD.');
}

export { getCountries as listPhoneRegions } from 'libphonenumber-js/max';
