import { readEmail } from './email.ts';
import { checkFields, Invalid, isBlank, optional } from './fields.ts';
import { LIMITS } from './limits.ts';
import { readPhone } from './phone.ts';
import type { FieldError } from './refusal.ts';
import { cleanLine, line, paragraph } from './text.ts';
import type { InvitationType, Locale } from './vocabulary.ts';

export const DEFAULT_FAMILY_SEATS = 4;

export interface Seats {
  invitation_type: InvitationType;
  max_party_size: number;
}

/** What an admin may set on a guest. */
export interface GuestFields extends Seats {
  name: string;
  email: string | null;
  phone: string | null;
  postal_address: string | null;
  preferred_locale: Locale;
  known_as: string | null;
  tags: string[];
  note: string | null;
}

/** Checks a new guest, or changes to the `stored` one. The values always hold both seat fields. */
export function checkGuest<Typed extends Partial<GuestFields>>(
  typed: Typed,
  phoneRegion: string,
  stored?: Seats,
): { values: Typed & Seats; errors: FieldError[] } {
  const { values, errors } = checkFields<Partial<GuestFields>>(typed, {
    name: line(LIMITS.name),
    email: optional(readEmail),
    phone: optional((phone) => readPhone(phone, phoneRegion)),
    postal_address: optional(paragraph(LIMITS.line)),
    known_as: optional(line(LIMITS.name)),
    tags: readTags,
    note: optional(paragraph(LIMITS.paragraph)),
  });
  errors.push(...checkSeats(typed));
  return { values: { ...(values as Typed), ...settleSeats(typed, stored) }, errors };
}

export function checkSeats({ invitation_type, max_party_size = 1 }: Partial<Seats>): FieldError[] {
  if (invitation_type !== 'single' || max_party_size <= 1) return [];
  const message = 'A single invitation has one seat. Make it a family invitation to offer more.';
  return [{ field: 'max_party_size', message }];
}

/** Completes a type and a number of seats from whichever of them was stated. */
export function settleSeats(stated: Partial<Seats>, stored?: Seats): Seats {
  const type =
    stated.invitation_type ??
    ((stated.max_party_size ?? 1) > 1 ? 'family' : (stored?.invitation_type ?? 'single'));
  if (type === 'single') return { invitation_type: type, max_party_size: 1 };
  const kept = stored?.invitation_type === 'family' ? stored.max_party_size : DEFAULT_FAMILY_SEATS;
  return { invitation_type: type, max_party_size: stated.max_party_size ?? kept };
}

export function readTags(typed: string[]): string[] | Invalid {
  const tags = [...new Set(typed.map(cleanLine).filter((tag) => !isBlank(tag)))];
  if (tags.length > LIMITS.tagsPerGuest) {
    return new Invalid(`Use at most ${LIMITS.tagsPerGuest} tags.`);
  }
  if (tags.some((tag) => tag.length > LIMITS.tag)) {
    return new Invalid(`A tag has at most ${LIMITS.tag} characters.`);
  }
  return tags;
}
