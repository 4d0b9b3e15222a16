import { readEmail } from './email.ts';
import { checkFields, optional } from './fields.ts';
import { GREETING_TRANSLATIONS, type Greetings, readGreetings } from './greeting.ts';
import { LIMITS } from './limits.ts';
import { readPhone, readPhoneRegion } from './phone.ts';
import type { FieldError } from './refusal.ts';
import { line } from './text.ts';
import { readTimeOfDay, readTimeZone } from './time.ts';
import type { Translation } from './translations.ts';

export interface WeddingFields {
  bride_name: string;
  bride_name_bn: string | null;
  groom_name: string;
  groom_name_bn: string | null;
  time_zone: string;
  phone_region: string;
  host_contact_phone: string | null;
  host_email: string | null;
  invitation_messages: Greetings;
  quiet_hours_start: string;
  quiet_hours_end: string;
}

export const WEDDING_DEFAULTS: Omit<WeddingFields, 'bride_name' | 'groom_name'> = {
  bride_name_bn: null,
  groom_name_bn: null,
  time_zone: 'Asia/Dhaka',
  phone_region: 'BD',
  host_contact_phone: null,
  host_email: null,
  invitation_messages: {},
  quiet_hours_start: '22:00',
  quiet_hours_end: '08:00',
};

/** What the fields hold before the wedding is set up. */
export const BLANK_WEDDING: WeddingFields = { bride_name: '', groom_name: '', ...WEDDING_DEFAULTS };

export const WEDDING_TRANSLATIONS: Translation[] = [
  { field: 'bride_name_bn', of: ['bride_name'] },
  { field: 'groom_name_bn', of: ['groom_name'] },
  ...GREETING_TRANSLATIONS,
];

export function checkWedding(typed: WeddingFields): {
  values: WeddingFields;
  errors: FieldError[];
} {
  const name = line(LIMITS.name);
  return checkFields(typed, {
    bride_name: name,
    bride_name_bn: optional(name),
    groom_name: name,
    groom_name_bn: optional(name),
    time_zone: readTimeZone,
    phone_region: readPhoneRegion,
    host_contact_phone: optional((phone) =>
      readPhone(phone, typed.phone_region.trim().toUpperCase()),
    ),
    host_email: optional(readEmail),
    invitation_messages: readGreetings,
    quiet_hours_start: readTimeOfDay,
    quiet_hours_end: readTimeOfDay,
  });
}
