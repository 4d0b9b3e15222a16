import { DICTIONARY } from './dictionary/index.ts';
import { readEmail } from './email.ts';
import { Invalid, isBlank, optional } from './fields.ts';
import { LIMITS } from './limits.ts';
import { holdsAddress } from './links.ts';
import { NO_RSVP, type Rsvp } from './party.ts';
import { readPhone } from './phone.ts';
import type { Question } from './question.ts';
import { readRsvp } from './read-rsvp/index.ts';
import type { FieldError } from './refusal.ts';
import type { TypedRsvp } from './rsvp-fields.ts';
import { cleanLine, formatCount } from './text.ts';
import type { Locale } from './vocabulary.ts';

/** What someone says of themselves on the public page. */
export interface Registration {
  name: string;
  phone: string;
  party_size: number;
  email: string | null;
  rsvp: Rsvp;
}

export type RegistrationField = Exclude<keyof Registration, 'rsvp'>;

/** The form as it was posted, with its questions' fields. */
export type TypedRegistration = Record<RegistrationField, string> & TypedRsvp;

/** Guests whose name and contacts nobody has checked: those of the public page, and their copies. */
export const SELF_DESCRIBED_SOURCES: readonly string[] = ['self', 'self_copy'];

/** The seats to promise a guest. A self-registered one has only those that they asked for. */
export function seatsKept(guest: {
  source: string;
  max_party_size: number;
  party_size: number | null;
}): number {
  return guest.source === 'self' ? (guest.party_size ?? 1) : guest.max_party_size;
}

/** The registration, or all that is wrong with it in the reader's language. */
export function readRegistration(
  typed: TypedRegistration,
  questions: Question[],
  phoneRegion: string,
  locale: Locale,
): Registration | FieldError[] {
  const words = DICTIONARY[locale].openRsvp;
  const read = {
    name: readName(typed.name, locale),
    phone: reworded(readPhone(typed.phone, phoneRegion), words.givePhone),
    email: reworded(optional(readEmail)(typed.email), words.giveEmail),
  };
  const errors = Object.entries(read).flatMap(([field, value]) =>
    value instanceof Invalid ? [{ field, message: value.message }] : [],
  );
  const asked = { max_party_size: LIMITS.openSeats, questions, members: [], rsvp: NO_RSVP };
  // Asked and left blank, it means none.
  const children = typed.children === '' ? '0' : typed.children;
  const rsvp = readRsvp({ ...typed, children, answer: 'accept' }, asked, locale);
  if (Array.isArray(rsvp)) return [...errors, ...rsvp];
  return errors.length > 0
    ? errors
    : ({ ...read, party_size: rsvp.party_size, rsvp } as Registration);
}

function readName(typed: string, locale: Locale): string | Invalid {
  const words = DICTIONARY[locale].openRsvp;
  const name = cleanLine(typed);
  if (isBlank(name)) return new Invalid(words.giveName);
  if (name.length > LIMITS.name) {
    return new Invalid(words.nameTooLong(formatCount(LIMITS.name, locale)));
  }
  // A name is repeated in mail, where a link in it would be a stranger's spam under the family's name.
  return holdsAddress(name) ? new Invalid(words.nameOnly) : name;
}

function reworded<Value>(value: Value | Invalid, message: string): Value | Invalid {
  return value instanceof Invalid ? new Invalid(message) : value;
}
