import type { JobReason, Locale, Message } from '@dawat/domain';
import type { CalendarFile } from '../transports/transport.ts';
import type { Facts } from './load-facts.ts';

export interface Occasion {
  locale: Locale;
  /** The guest's page, in the mail's language. */
  link: string;
  now: Date;
}

/** Finished text: no placeholder is filled afterwards. */
export interface Wording extends Message {
  calendar?: CalendarFile;
}

/** Words a mail at the moment of sending, or says why it should no longer go. */
export type Template = (facts: Facts, occasion: Occasion) => Wording | JobReason;
