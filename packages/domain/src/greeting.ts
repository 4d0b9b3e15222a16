import { DICTIONARY } from './dictionary/index.ts';
import { Invalid, isBlank, valueAt, withValue } from './fields.ts';
import { LIMITS } from './limits.ts';
import { paragraph } from './text.ts';
import type { Translation } from './translations.ts';
import {
  type ByLocaleAndType,
  type Ceremony,
  INVITATION_TYPES,
  type InvitationType,
  LOCALES,
  type Locale,
} from './vocabulary.ts';

export type Greetings = ByLocaleAndType<string>;

export const GREETING_TRANSLATIONS: Translation[] = INVITATION_TYPES.map((type) => ({
  field: `invitation_messages.bn.${type}`,
  of: [`invitation_messages.en.${type}`],
  write(fields, text) {
    const typed = valueAt(fields, 'invitation_messages') as Greetings;
    const greetings = readGreetings(withValue(typed, `bn.${type}`, text ?? ''));
    return greetings instanceof Invalid ? fields : { ...fields, invitation_messages: greetings };
  },
}));

export interface GreetingSources {
  ceremony: Ceremony;
  event: Greetings;
  wedding: Greetings;
}

/** The event's text, else the wedding's, else the built-in one. Never the other locale's. */
export function greetingFor(
  { ceremony, event, wedding }: GreetingSources,
  locale: Locale,
  type: InvitationType,
): string {
  return (
    event[locale]?.[type] ?? wedding[locale]?.[type] ?? DICTIONARY[locale].greeting[type](ceremony)
  );
}

/** Drops blank texts, so that they fall back. */
export function readGreetings(typed: Greetings): Greetings | Invalid {
  const greetings: Greetings = {};
  for (const locale of LOCALES) {
    for (const type of INVITATION_TYPES) {
      const text = typed[locale]?.[type];
      if (text === undefined || isBlank(text)) continue;
      const greeting = readGreeting(text);
      if (greeting instanceof Invalid) return new Invalid(greeting.message, `${locale}.${type}`);
      greetings[locale] = { ...greetings[locale], [type]: greeting };
    }
  }
  return greetings;
}

function readGreeting(text: string): string | Invalid {
  const braces = /\{[^{}]{0,60}\}|[{}]/.exec(text);
  if (braces) {
    return new Invalid(
      `Remove ${braces[0]}: a greeting is plain prose. The guest's name and link are added around it.`,
    );
  }
  return paragraph(LIMITS.paragraph)(text);
}
