import { formatWhen } from './date-format.ts';
import { DICTIONARY } from './dictionary/index.ts';
import { type Greetings, greetingFor } from './greeting.ts';
import { LIMITS } from './limits.ts';
import type { Message, Pane } from './message.ts';
import { formatPhone } from './phone.ts';
import { LINK_PLACEHOLDER, NAME_PLACEHOLDER, withoutBraces } from './placeholders.ts';
import type { Template } from './template.ts';
import { type Ceremony, inLocale, type Locale } from './vocabulary.ts';

export interface MessageSources {
  wedding: {
    bride_name: string;
    bride_name_bn: string | null;
    groom_name: string;
    groom_name_bn: string | null;
    time_zone: string;
    invitation_messages: Greetings;
  };
  event: {
    ceremony: Ceremony;
    title_en: string;
    title_bn: string | null;
    starts_at: Date;
    time_zone: string | null;
    venue: string;
    venue_bn: string | null;
    address: string | null;
    address_bn: string | null;
    host_phone: string;
    called_off_at?: Date | null;
    invitation_messages: Greetings;
  };
}

/** What a pane holds until it is edited: the template's news, with all that a guest needs around it. */
export function defaultMessage(
  { wedding, event }: MessageSources,
  { locale, type }: Pane,
  kind: Template | 'lateFollowUp' = 'invitation',
): Message {
  const words = DICTIONARY[locale].message;
  const local = (english: string | null, bangla: string | null): string =>
    withoutBraces(inLocale(locale, english, bangla) ?? '');

  const greeting = greetingFor(
    {
      ceremony: event.ceremony,
      event: event.invitation_messages,
      wedding: wedding.invitation_messages,
    },
    locale,
    type,
  );
  const wording = kind === 'change' && event.called_off_at ? 'calledOff' : kind;
  const { label, news, lead } =
    wording === 'invitation'
      ? { label: words.label, news: greeting, lead: words.openInvitation }
      : words[wording];
  const hasDetails = wording !== 'thanks' && wording !== 'calledOff';
  const subject = words.subject(
    label,
    local(event.title_en, event.title_bn),
    local(wedding.bride_name, wedding.bride_name_bn),
    local(wedding.groom_name, wedding.groom_name_bn),
  );
  const paragraphs = [
    words.salutation(NAME_PLACEHOLDER),
    news,
    hasDetails && whenAndWhere({ wedding, event }, locale),
    `${lead}\n${LINK_PLACEHOLDER}`,
    words.call(formatPhone(event.host_phone)),
  ];
  return { subject: fitSubject(subject), body: paragraphs.filter(Boolean).join('\n\n') };
}

/** Follows another event's message, whose link then leads to this one too. */
export function alsoInvitedTo(sources: MessageSources, locale: Locale): string {
  const title = inLocale(locale, sources.event.title_en, sources.event.title_bn);
  return `${DICTIONARY[locale].message.alsoInvited(title)}\n${whenAndWhere(sources, locale)}`;
}

/** The two standard lines of a message. */
export function whenAndWhere({ wedding, event }: MessageSources, locale: Locale): string {
  const words = DICTIONARY[locale].message;
  const when = formatWhen(event.starts_at, event.time_zone ?? wedding.time_zone, locale);
  const where = [
    inLocale(locale, event.venue, event.venue_bn),
    inLocale(locale, event.address, event.address_bn),
  ];
  return `${words.when}: ${when}\n${words.where}: ${withoutBraces(where.filter(Boolean).join(', '))}`;
}

/** Whether a text, however it was edited, still gives the event's time and venue. */
export function holdsDetails(
  { wedding, event }: MessageSources,
  locale: Locale,
  { body }: Message,
): boolean {
  const when = formatWhen(event.starts_at, event.time_zone ?? wedding.time_zone, locale);
  const venue = withoutBraces(inLocale(locale, event.venue, event.venue_bn));
  return body.includes(when) && body.includes(venue);
}

/** A long title and two long names can pass the limit together. */
function fitSubject(subject: string): string {
  if (subject.length <= LIMITS.subject) return subject;
  return `${subject.slice(0, subject.lastIndexOf(' ', LIMITS.subject - 1))}…`;
}
