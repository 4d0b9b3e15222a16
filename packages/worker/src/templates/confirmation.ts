import {
  confirmationMessage,
  fillMessage,
  inLocale,
  knownHosts,
  type Locale,
  takesAnswers,
} from '@dawat/domain';
import { type CalendarEntry, calendarFileName, renderCalendar } from '@dawat/render';
import type { Facts } from './load-facts.ts';
import type { Template } from './template.ts';

export const confirmation: Template = (facts, { locale, link, now }) => {
  const { wedding, household } = facts;
  const events = facts.events.map((event) => ({
    ...event,
    takes_answers: takesAnswers(event, now, event.invited_at),
  }));
  const message = confirmationMessage({ wedding, events }, locale);
  if (!message) return 'answer_cleared';

  const wording = fillMessage(message, { name: household.name, link });
  const shown = events
    .filter(({ status }) => status === 'accepted')
    .map((event) => describeEvent(wedding, event, locale));
  if (shown.length === 0) return wording;
  const content = renderCalendar({ events: shown, pageUrl: link, now });
  return { ...wording, calendar: { filename: calendarFileName(shown), content } };
};

function describeEvent(
  wedding: Facts['wedding'],
  event: Facts['events'][number],
  locale: Locale,
): CalendarEntry {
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
