import type { Ceremony } from '@dawat/domain';
import { fold, glossary } from '../words.ts';

export interface NamedEvent {
  id: string;
  ceremony: Ceremony;
  title_en: string;
  title_bn: string | null;
}

const knownCeremony = glossary<Ceremony>({
  engagement: 'engagement, paan chini, panchini, বাগদান, পানচিনি, এনগেজমেন্ট, আংটি বদল',
  holud: 'holud, halud, haldi, gaye holud, gaye halud, gae holud, হলুদ, গায়ে হলুদ, হলুদ সন্ধ্যা',
  mehedi: 'mehedi, mehendi, mehndi, henna, মেহেদি, মেহেদী, মেহেন্দি',
  akd: 'akd, aqd, akht, akth, nikah, nikkah, আকদ, আক্দ, আক্‌দ, নিকাহ, কাবিন',
  wedding: 'wedding, marriage, biye, bie, biya, bibaho, বিয়ে, বিবাহ',
  walima: `walima, waleema, walimah, valima, reception, bou bhat, bou vat, ওয়ালিমা, ওয়ালীমা, ওলিমা,
    বৌভাত, বউভাত, রিসেপশন`,
});

const FILLER =
  /\b(invited?|invitation|to|for|the|ceremony|night|day|seats|persons|pax|guests?|list)\b|অনুষ্ঠান|দাওয়াত|তালিকা/gi;

const ABOUT_SOMETHING_ELSE = /rsvp|repl|answer|attend|confirm|sent|gift|table|উত্তর|উপহার/i;

/** A heading whole, without a gloss or date ("Holud (12 Feb)"), and without words like "Invited to". */
function readingsOf(heading: string): string[] {
  if (ABOUT_SOMETHING_ELSE.test(heading)) return [fold(heading)];
  const [start = ''] = heading.split(/[(/\n\p{Nd}]/u, 1);
  return [heading, start, start.replace(FILLER, '')].map(fold).filter(Boolean);
}

export function ceremonyOf(heading: string): Ceremony | undefined {
  return readingsOf(heading).map(knownCeremony).find(Boolean);
}

/** The event with this title, or else of this ceremony. Between two, it does not guess. */
export function eventNamedBy(heading: string, events: NamedEvent[]): NamedEvent | undefined {
  const titled = readingsOf(heading).map((reading) =>
    events.filter(({ title_en, title_bn }) =>
      [title_en, title_bn].some((title) => title && fold(title) === reading),
    ),
  );
  const ceremony = ceremonyOf(heading);
  const ofCeremony = events.filter((event) => event.ceremony === ceremony);
  const [event, rival] = [...titled, ofCeremony].find(({ length }) => length > 0) ?? [];
  return rival ? undefined : event;
}
