import { DICTIONARY } from './dictionary/index.ts';
import { isBlank } from './fields.ts';
import { LIMITS } from './limits.ts';
import type { Answers, Question } from './question.ts';
import type { FieldError } from './refusal.ts';
import { cleanLine, cleanText, formatCount, toAsciiDigits } from './text.ts';
import type { Locale } from './vocabulary.ts';

/** A guest's whole answer. */
export interface Rsvp {
  status: 'accepted' | 'declined';
  party_size: number | null;
  message: string | null;
  answers: Answers;
}

/** The RSVP form as it was posted, by field name. */
export type TypedRsvp = Partial<Record<string, string>>;

/** What a guest is asked, and what they have said so far. */
export interface Asked extends Pick<Rsvp, 'message' | 'answers'> {
  max_party_size: number;
  questions: Question[];
}

export function questionField(questionId: string): string {
  return `q_${questionId}`;
}

/**
 * The answer, or all that is wrong with it in the guest's language. A message or a question that
 * is left out of the form stays as it was; a blank one is erased.
 */
export function readRsvp(typed: TypedRsvp, asked: Asked, locale: Locale): Rsvp | FieldError[] {
  const words = DICTIONARY[locale].pages.rsvp;
  const errors: FieldError[] = [];
  const count = (number: number): string => formatCount(number, locale);

  function refuse(field: string, message: string): null {
    errors.push({ field, message });
    return null;
  }

  function readText(field: string, maxLength: number): string | null {
    const text = cleanText(typed[field] ?? '');
    if (text.length > maxLength) refuse(field, words.shorten(count(maxLength), count(text.length)));
    return isBlank(text) ? null : text;
  }

  function readPartySize(seats: number): number | null {
    const size = partyWithin(typed.party_size ?? '1', seats);
    if (size) return size;
    return refuse(
      'party_size',
      seats > 1 ? words.choosePartySize(count(seats)) : words.onlyOneSeat,
    );
  }

  function readAnswer({ id, kind, is_required, choices }: Question): string | null {
    const field = questionField(id);
    const given = typed[field];
    if (given === undefined) return asked.answers[id] ?? null;
    if (isBlank(cleanText(given))) return is_required ? refuse(field, words.answerQuestion) : null;
    if (kind === 'text') return readText(field, LIMITS.answer);
    return choices.some((choice) => choice.id === given) ? given : refuse(field, words.chooseAgain);
  }

  function readAnswers(): Answers {
    const entries = asked.questions.map((question) => [question.id, readAnswer(question)]);
    return Object.fromEntries(entries.filter(([, answer]) => answer !== null));
  }

  const isComing = typed.answer === 'accept';
  if (!isComing && typed.answer !== 'decline') refuse('answer', words.chooseAnswer);
  const rsvp: Rsvp = {
    status: isComing ? 'accepted' : 'declined',
    party_size: isComing ? readPartySize(asked.max_party_size) : null,
    // Those who decline are asked nothing. What they said before waits, in case they come after all.
    answers: isComing ? readAnswers() : asked.answers,
    message: typed.message === undefined ? asked.message : readText('message', LIMITS.rsvpMessage),
  };
  return errors.length > 0 ? errors : rsvp;
}

/** What a form may fill in unasked. More seats are never assumed, or one careless tap counts them all. */
export function onlyParty({ max_party_size }: Pick<Asked, 'max_party_size'>): 1 | null {
  return max_party_size === 1 ? 1 : null;
}

/** A typed party size, if it is a whole number that the seats allow. */
function partyWithin(typed: string, seats: number): number | null {
  const digits = toAsciiDigits(cleanLine(typed));
  const size = /^\d+$/.test(digits) ? Number(digits) : 0;
  return size >= 1 && size <= seats ? size : null;
}

export const LEAST_TIME_TO_ANSWER_MS = 3 * 24 * 60 * 60_000;

interface Timing {
  starts_at: Date;
  rsvp_deadline: Date | null;
}

/**
 * When a guest's form closes: at the deadline or three days after they were last invited, whichever
 * is later, and never after the start. Without `invitedAt`, when the event's own forms close.
 */
export function answerDeadline(event: Timing, invitedAt: Date | null = null): Date {
  const deadlineMs = (event.rsvp_deadline ?? event.starts_at).getTime();
  const ownMs = invitedAt ? invitedAt.getTime() + LEAST_TIME_TO_ANSWER_MS : deadlineMs;
  return new Date(Math.min(Math.max(deadlineMs, ownMs), event.starts_at.getTime()));
}

export function takesAnswers(
  event: Timing & { called_off_at: Date | null },
  now: Date,
  invitedAt: Date | null = null,
): boolean {
  return event.called_off_at === null && now < answerDeadline(event, invitedAt);
}
