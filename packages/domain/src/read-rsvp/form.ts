import { DICTIONARY, type Dictionary } from '../dictionary/index.ts';
import { isBlank } from '../fields.ts';
import type { Rsvp } from '../party.ts';
import type { Question } from '../question.ts';
import type { FieldError } from '../refusal.ts';
import type { TypedRsvp } from '../rsvp-fields.ts';
import { cleanLine, cleanText, formatCount, toAsciiDigits } from '../text.ts';
import type { Locale } from '../vocabulary.ts';

/** What a guest is asked at one event, and what they have said so far. */
export interface Asked {
  max_party_size: number;
  members: { id: string }[];
  questions: Question[];
  rsvp: Rsvp;
}

/** A form being read, which gathers what is wrong with it in the guest's language. */
export class Form {
  readonly errors: FieldError[] = [];
  readonly typed: TypedRsvp;
  readonly words: Dictionary['answers'];
  readonly count: (number: number) => string;

  constructor(typed: TypedRsvp, locale: Locale) {
    this.typed = typed;
    this.words = DICTIONARY[locale].answers;
    this.count = (number) => formatCount(number, locale);
  }

  refuse(field: string, message: string): null {
    if (!this.errors.some((error) => error.field === field)) this.errors.push({ field, message });
    return null;
  }

  text(field: string, maxLength: number, clean = cleanText): string | null {
    const text = clean(this.typed[field] ?? '');
    if (text.length > maxLength)
      this.refuse(field, this.words.shorten(this.count(maxLength), this.count(text.length)));
    return isBlank(text) ? null : text;
  }
}

export function isFilled(typed: string | undefined): typed is string {
  return !isBlank(cleanText(typed ?? ''));
}

/** In any digits. A blank is 0, and anything else NaN. */
export function wholeNumber(typed: string | undefined): number {
  const digits = isFilled(typed) ? toAsciiDigits(cleanLine(typed)) : '0';
  return /^\d{1,9}$/.test(digits) ? Number(digits) : Number.NaN;
}
