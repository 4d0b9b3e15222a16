import { formatWhen } from './date-format.ts';
import { DICTIONARY } from './dictionary/index.ts';
import { knownHosts } from './hosts.ts';
import type { Message } from './message.ts';
import { formatPhone } from './phone.ts';
import { LINK_PLACEHOLDER, withoutBraces } from './placeholders.ts';
import type { Template } from './template.ts';
import { formatCount } from './text.ts';
import { inLocale, type Locale } from './vocabulary.ts';

/** An event, as a message lists it. */
export interface ListedEvent {
  title_en: string;
  title_bn: string | null;
  starts_at: Date;
  ends_at: Date | null;
  time_zone: string | null;
  venue: string;
  venue_bn: string | null;
  address: string | null;
  address_bn: string | null;
  host_name_1: string;
  host_name_2: string | null;
  host_phone: string;
  called_off_at?: Date | null;
  /** The reader last heard that it was called off. */
  is_back_on?: boolean;
}

interface Listing {
  wedding: { time_zone: string };
  event: ListedEvent;
}

interface EntryChoices {
  withDetails?: boolean;
  withPhone?: boolean;
  people?: number;
}

/** Adds a household's events to an approved wording. A thank-you leaves out when and where. */
export function withEvents(
  message: Message,
  { wedding, events }: { wedding: Listing['wedding']; events: ListedEvent[] },
  locale: Locale,
  kind?: Template,
): Message {
  const choices = { withDetails: kind !== 'thanks', withPhone: kind !== 'thanks' };
  const entries = inOrderOfTime(events).map((event) =>
    eventEntry({ wedding, event }, locale, choices),
  );
  return { ...message, body: withEntries(message.body, entries) };
}

/**
 * Entries go before the paragraph that leads to the link. They follow it where they would otherwise
 * come before the family has said anything, or between a bare link and the words that announce it.
 */
export function withEntries(body: string, entries: string[]): string {
  const paragraphs = body.split(/\n\n(?!\n)/);
  const at = paragraphs.findIndex((paragraph) => paragraph.includes(LINK_PLACEHOLDER));
  const goesBefore = at >= 2 && !paragraphs[at]?.trimStart().startsWith(LINK_PLACEHOLDER);
  paragraphs.splice(at < 0 ? paragraphs.length : at + (goesBefore ? 0 : 1), 0, ...entries);
  return paragraphs.join('\n\n');
}

export function inOrderOfTime<Event extends { starts_at: Date }>(events: Event[]): Event[] {
  return [...events].sort((a, b) => a.starts_at.getTime() - b.starts_at.getTime());
}

/** One event's paragraph: its title, and then a labelled line for each fact. */
export function eventEntry(
  listing: Listing,
  locale: Locale,
  { withDetails = true, withPhone = false, people }: EntryChoices = {},
): string {
  const { event } = listing;
  const { message: words, hosts: hostWords } = DICTIONARY[locale];
  const title = inLocale(locale, event.title_en, event.title_bn);
  const { names, phone } = knownHosts(event);
  const hosts = [names.join(` ${hostWords.and} `), withPhone && phone && formatPhone(phone)];
  const facts = event.called_off_at
    ? [words.calledOffTitle(title), `${words.entry.wasFor}: ${when(listing, locale)}`]
    : [
        event.is_back_on ? words.backOnTitle(title) : title,
        withDetails && whenAndWhere(listing, locale),
      ];
  const lines = [
    ...facts,
    people && `${words.entry.people}: ${formatCount(people, locale)}`,
    names.length > 0 && `${hostWords.invitedBy}: ${hosts.filter(Boolean).join(', ')}`,
  ];
  return withoutBraces(lines.filter(Boolean).join('\n'));
}

const DATE_HOURS_ZONE = /^(.+?\p{Nd}{4}), (.+) (\([^()]+\))$/u;

export interface Entry {
  title: string;
  facts: { label: string; lines: string[]; aside?: string }[];
}

/**
 * A paragraph in the shape that `eventEntry` writes, taken apart for layout alone. Every word is
 * kept, and any other paragraph gives `null`.
 */
export function readEntry(paragraph: string, locale: Locale): Entry | null {
  const { message, hosts } = DICTIONARY[locale];
  const labels = [...Object.values(message.entry), hosts.invitedBy];
  const factOf = (line: string): Entry['facts'] =>
    labels
      .filter((label) => line.startsWith(`${label}: `))
      .map((label) => {
        const value = line.slice(label.length + 2);
        const isTime = label === message.entry.when || label === message.entry.wasFor;
        const [, date, hours, aside] = (isTime && DATE_HOURS_ZONE.exec(value)) || [];
        return date && hours && aside
          ? { label, lines: [date, hours], aside }
          : { label, lines: [value] };
      });
  const [title = '', ...lines] = paragraph.split('\n');
  const facts = lines.flatMap(factOf);
  const isEntry = facts.length === lines.length && facts.at(-1)?.label === hosts.invitedBy;
  return isEntry && factOf(title).length === 0 ? { title, facts } : null;
}

/** The two standard lines of an entry. */
export function whenAndWhere(listing: Listing, locale: Locale): string {
  const { event } = listing;
  const words = DICTIONARY[locale].message.entry;
  const where = [
    inLocale(locale, event.venue, event.venue_bn),
    inLocale(locale, event.address, event.address_bn),
  ];
  return `${words.when}: ${when(listing, locale)}\n${words.where}: ${withoutBraces(where.filter(Boolean).join(', '))}`;
}

function when({ wedding, event }: Listing, locale: Locale): string {
  return formatWhen(event.starts_at, event.time_zone ?? wedding.time_zone, locale, event.ends_at);
}
