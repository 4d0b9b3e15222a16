import { checkDetails, type Details } from './household.ts';
import type { FieldError } from './refusal.ts';
import type { InvitationType } from './vocabulary.ts';

export const DEFAULT_FAMILY_SEATS = 4;

export interface Seats {
  invitation_type: InvitationType;
  max_party_size: number;
}

/** What an admin may set on a guest: their household's details, and their seats at one event. */
export type GuestFields = Details & Seats;

/** Checks a new guest, or changes to the `stored` one. The values always hold both seat fields. */
export function checkGuest<Typed extends Partial<GuestFields>>(
  typed: Typed,
  phoneRegion: string,
  stored?: Seats,
): { values: Typed & Seats; errors: FieldError[] } {
  const { values, errors } = checkDetails(typed, phoneRegion);
  errors.push(...checkSeats(typed));
  return { values: { ...values, ...settleSeats(typed, stored) }, errors };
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
