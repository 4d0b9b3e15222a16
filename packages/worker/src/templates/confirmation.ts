import {
  DICTIONARY,
  formatCount,
  formatPhone,
  formatWhen,
  inLocale,
  knownHosts,
  type Locale,
  takesAnswers,
} from '@dawat/domain';
import { type CalendarEntry, calendarFileName, placeLine, renderCalendar } from '@dawat/render';
import type { Facts } from './load-facts.ts';
import type { Template } from './template.ts';

/** Repeats nothing that the guest typed but their name: the address may be a stranger's. */
export const confirmation: Template = (facts, { locale, link, now }) => {
  const { wedding, event, guest } = facts;
  if (guest.status === 'pending') return 'answer_cleared';

  const { message, confirmation: words, pages } = DICTIONARY[locale];
  const shown = describeEvent(facts, locale);
  const letter = (...news: string[]): string =>
    [
      message.salutation(guest.name),
      ...news,
      `${takesAnswers(event, now, guest.invited_at) ? words.change : words.see}\n${link}`,
      message.call(formatPhone(wedding.host_contact_phone ?? event.host_phone)),
    ].join('\n\n');

  if (guest.status !== 'accepted') {
    return {
      subject: `${pages.rsvp.notComing}: ${shown.title}`,
      body: letter(words.notComing(shown.title), pages.rsvp.thanksForTelling),
    };
  }
  const when = formatWhen(event.starts_at, event.time_zone ?? wedding.time_zone, locale);
  const details = [
    `${message.when}: ${when}`,
    `${message.where}: ${placeLine(shown)}`,
    `${words.people}: ${formatCount(guest.party_size ?? 1, locale)}`,
  ];
  return {
    subject: `${pages.rsvp.coming}: ${shown.title}`,
    body: letter(words.coming(shown.title), details.join('\n'), pages.rsvp.thanksForComing),
    calendar: {
      filename: calendarFileName([shown]),
      content: renderCalendar({ events: [shown], pageUrl: link, now }),
    },
  };
};

function describeEvent({ wedding, event }: Facts, locale: Locale): CalendarEntry {
  return {
    locale,
    slug: event.slug,
    sequence: event.calendar_sequence,
    title: inLocale(locale, event.title_en, event.title_bn),
    bride: inLocale(locale, wedding.bride_name, wedding.bride_name_bn),
    groom: inLocale(locale, wedding.groom_name, wedding.groom_name_bn),
    startsAt: event.starts_at,
    endsAt: event.ends_at,
    venue: inLocale(locale, event.venue, event.venue_bn),
    address: inLocale(locale, event.address, event.address_bn),
    mapUrl: event.map_url,
    isCalledOff: event.called_off_at !== null,
    hosts: knownHosts(event),
  };
}
