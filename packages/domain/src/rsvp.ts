import { DICTIONARY } from './dictionary/index.ts';
import { answersCloseAt } from './event.ts';
import type { FieldError } from './refusal.ts';
import { cleanLine, formatCount, toAsciiDigits } from './text.ts';
import type { Locale } from './vocabulary.ts';

export type Rsvp =
  { status: 'accepted'; party_size: number } | { status: 'declined'; party_size: null };

/** The RSVP form as it was posted. */
export interface TypedRsvp {
  answer: string;
  party_size: string;
}

/** The answer, or what is wrong with it in the guest's language. */
export function readRsvp(typed: TypedRsvp, seats: number, locale: Locale): Rsvp | FieldError {
  const words = DICTIONARY[locale].pages.rsvp;
  if (typed.answer === 'decline') return { status: 'declined', party_size: null };
  if (typed.answer !== 'accept') return { field: 'answer', message: words.chooseAnswer };

  const digits = toAsciiDigits(cleanLine(typed.party_size));
  const size = /^\d+$/.test(digits) ? Number(digits) : 0;
  if (size >= 1 && size <= seats) return { status: 'accepted', party_size: size };
  const message = seats > 1 ? words.choosePartySize(formatCount(seats, locale)) : words.onlyOneSeat;
  return { field: 'party_size', message };
}

export function takesAnswers(
  event: { starts_at: Date; rsvp_deadline: Date | null; called_off_at: Date | null },
  now: Date,
): boolean {
  return event.called_off_at === null && now < answersCloseAt(event);
}
