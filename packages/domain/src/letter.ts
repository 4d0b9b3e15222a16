import { DICTIONARY } from './dictionary/index.ts';
import { HOST_PHONE_PLACEHOLDER } from './hosts.ts';
import { LIMITS } from './limits.ts';
import type { Message } from './message.ts';
import { formatPhone } from './phone.ts';
import { LINK_PLACEHOLDER, NAME_PLACEHOLDER, withoutBraces } from './placeholders.ts';
import { inLocale, type Locale } from './vocabulary.ts';

export interface Couple {
  bride_name: string;
  bride_name_bn: string | null;
  groom_name: string;
  groom_name_bn: string | null;
}

interface Letter {
  label: string;
  /** Named in the subject. Without one, the subject names the whole wedding. */
  event?: { title_en: string; title_bn: string | null } | undefined;
  paragraphs: string[];
  /** The words that lead to the link. */
  lead: string;
  phone: string | null | undefined;
}

/** The shape that every standard text shares, with its two placeholders. */
export function letter(
  wedding: Couple,
  locale: Locale,
  { label, event, paragraphs, lead, phone }: Letter,
): Message {
  const words = DICTIONARY[locale].message;
  const couple = coupleOf(wedding, locale);
  const about = event
    ? `${withoutBraces(inLocale(locale, event.title_en, event.title_bn))}, ${couple}`
    : words.wholeWedding(couple);
  const body = [
    words.salutation(NAME_PLACEHOLDER),
    ...paragraphs,
    `${lead}\n${LINK_PLACEHOLDER}`,
    phone && phone !== HOST_PHONE_PLACEHOLDER && words.call(formatPhone(phone)),
  ];
  return { subject: fitSubject(`${label} ${about}`), body: body.filter(Boolean).join('\n\n') };
}

export function coupleOf(wedding: Couple, locale: Locale): string {
  return withoutBraces(
    DICTIONARY[locale].message.couple(
      inLocale(locale, wedding.bride_name, wedding.bride_name_bn),
      inLocale(locale, wedding.groom_name, wedding.groom_name_bn),
    ),
  );
}

/** A long title and two long names can pass the limit together. */
function fitSubject(subject: string): string {
  if (subject.length <= LIMITS.subject) return subject;
  return `${subject.slice(0, subject.lastIndexOf(' ', LIMITS.subject - 1))}…`;
}
