import { checkFields, Invalid, optional, type Rules } from './fields.ts';
import { GREETING_TRANSLATIONS, type Greetings, readGreetings } from './greeting.ts';
import { LIMITS } from './limits.ts';
import { readPhone } from './phone.ts';
import type { FieldError } from './refusal.ts';
import { cleanLine, line, paragraph } from './text.ts';
import type { ThemeName } from './theme.ts';
import { readDeadline, readInstant, readTimeZone, toWallTime } from './time.ts';
import type { Translation } from './translations.ts';
import type { Ceremony } from './vocabulary.ts';
import type { WeddingFields } from './wedding.ts';

/** What an admin may set on an event. Times are ISO 8601. */
export interface EventFields {
  ceremony: Ceremony;
  /** `null` follows the ceremony. */
  theme: ThemeName | null;
  title_en: string;
  title_bn: string | null;
  starts_at: string;
  ends_at: string | null;
  /** `null` follows the wedding's. */
  time_zone: string | null;
  venue: string;
  venue_bn: string | null;
  address: string | null;
  address_bn: string | null;
  map_url: string | null;
  dress_code: string | null;
  information: string | null;
  rsvp_deadline: string | null;
  capacity: number | null;
  invitation_messages: Greetings;
  open_rsvp: boolean;
  host_name_1: string;
  host_name_2: string | null;
  host_phone: string;
}

export const EVENT_TRANSLATIONS: Translation[] = [
  { field: 'title_bn', of: ['title_en'] },
  { field: 'venue_bn', of: ['venue'] },
  { field: 'address_bn', of: ['address'] },
  { field: 'map_url', of: ['venue', 'address'] },
  ...GREETING_TRANSLATIONS,
];

type WeddingSetting = Pick<WeddingFields, 'time_zone' | 'phone_region'>;

/** Checks a new event, or changes to the `stored` one. */
export function checkEvent<Typed extends Partial<EventFields>>(
  typed: Typed,
  wedding: WeddingSetting,
  stored?: EventFields,
): { values: Typed; errors: FieldError[] } {
  const ownZone = optional(readTimeZone)({ ...stored, ...typed }.time_zone ?? null);
  const timeZone = typeof ownZone === 'string' ? ownZone : wedding.time_zone;
  const { values, errors } = checkFields<Partial<EventFields>>(
    typed,
    eventRules(timeZone, wedding.phone_region, stored),
  );
  const timesAreRead = !errors.some(({ field }) => /_at$|deadline$/.test(field));
  if (timesAreRead) errors.push(...checkOrderOfTimes({ ...stored, ...values }, timeZone));
  return { values: values as Typed, errors };
}

function eventRules(timeZone: string, region: string, stored?: EventFields): Rules<EventFields> {
  const name = line(LIMITS.name);
  const instant = (text: string): string | Invalid => readInstant(text, timeZone);
  return {
    title_en: name,
    title_bn: optional(name),
    starts_at: instant,
    ends_at: optional(instant),
    time_zone: optional(readTimeZone),
    venue: name,
    venue_bn: optional(name),
    address: optional(line(LIMITS.line)),
    address_bn: optional(line(LIMITS.line)),
    map_url: optional(readWebAddress),
    dress_code: optional(line(LIMITS.line)),
    information: optional(paragraph(LIMITS.paragraph)),
    rsvp_deadline: optional((text) => readDeadline(text, timeZone)),
    invitation_messages: readGreetings,
    host_name_1: name,
    host_name_2: optional(name),
    // The placeholder is no valid phone, yet an event that still holds it must save other edits.
    host_phone: (phone) => (phone === stored?.host_phone ? phone : readPhone(phone, region)),
  };
}

function checkOrderOfTimes(event: Partial<EventFields>, timeZone: string): FieldError[] {
  const { starts_at, ends_at, rsvp_deadline } = event;
  if (!starts_at) return [];
  const errors: FieldError[] = [];
  if (ends_at && ends_at <= starts_at) {
    errors.push({ field: 'ends_at', message: 'The end must come after the start.' });
  }
  const lastDeadline = readDeadline(toWallTime(starts_at, timeZone).slice(0, 10), timeZone);
  if (rsvp_deadline && typeof lastDeadline === 'string' && rsvp_deadline > lastDeadline) {
    errors.push({
      field: 'rsvp_deadline',
      message: 'The deadline cannot be later than the day of the event.',
    });
  }
  return errors;
}

function readWebAddress(typed: string): string | Invalid {
  const text = cleanLine(typed);
  if (/^https?:\/\/\S+$/i.test(text) && URL.canParse(text) && text.length <= LIMITS.url) {
    return text;
  }
  return new Invalid('Paste a link that starts with https:// or http://.');
}
