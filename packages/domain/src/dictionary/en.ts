import type { Ceremony } from '../vocabulary.ts';
import { answers } from './answers/en.ts';
import { confirmation } from './confirmation/en.ts';
import { openRsvp } from './open-rsvp/en.ts';
import { pages } from './pages/en.ts';
import { templates } from './templates/en.ts';

const ceremony: Record<Ceremony, string> = {
  engagement: 'Engagement',
  holud: 'Gaye Holud',
  mehedi: 'Mehedi',
  akd: 'Akd',
  wedding: 'Wedding',
  walima: 'Walima',
  other: 'Celebration',
};

const occasion: Record<Ceremony, string> = {
  engagement: 'at the engagement, as two families become one',
  holud: 'at the Gaye Holud, for turmeric, music and sweets',
  mehedi: 'at the Mehedi, for henna, song and laughter',
  akd: 'at the Akd, to witness the marriage and pray for the couple',
  wedding: 'at the wedding, to bless the couple as they begin their life together',
  walima: 'at the Walima, to share a meal and bless the newly married couple',
  other: 'on this happy occasion',
};

export const en = {
  ceremony,
  greeting: {
    single: (kind: Ceremony): string =>
      `With great joy, we request the pleasure of your company ${occasion[kind]}.`,
    family: (kind: Ceremony): string =>
      `With great joy, we invite you and your family to join us ${occasion[kind]}.`,
  },
  /** Earlier hours are written under the date of the evening before. */
  firstHourOfDay: 0,
  timeOfDay: (digits: string, hour: number): string => `${digits} ${hour < 12 ? 'am' : 'pm'}`,
  timeSpan: (start: string, datedEnd: string): string => `${start}, until ${datedEnd}`,
  calendar: { noEnd: 'The end time is not fixed.' },
  hosts: { invitedBy: 'Invited By', and: 'And' },
  pages,
  answers,
  openRsvp,
  confirmation,
  mail: {
    open: 'Open your invitation',
    unsubscribe: {
      event: 'Stop e-mails about this event',
      wedding: 'Stop e-mails about this wedding',
    },
  },
  message: {
    ...templates,
    label: 'Invitation:',
    couple: (bride: string, groom: string): string => `${bride} & ${groom}`,
    wholeWedding: (couple: string): string => `The wedding celebrations of ${couple}`,
    opening: (couple: string, kind: Ceremony): string =>
      `We are celebrating the ${kind === 'engagement' ? 'engagement' : 'marriage'} of ${couple}.`,
    salutation: (name: string): string => `Dear ${name},`,
    testName: 'Test Guest',
    entry: { when: 'When', where: 'Where', wasFor: 'Was planned for', people: 'People coming' },
    // No dash: one letter outside an SMS's own alphabet more than doubles its cost.
    hours: (start: string, end: string): string => `${start} to ${end}`,
    calledOffTitle: (title: string): string => `${title} (called off)`,
    backOnTitle: (title: string): string => `${title} (going ahead after all)`,
    openInvitation: 'Please see your invitation and tell us if you can come:',
    call: (phone: string): string => `For any question, please call ${phone}.`,
  },
};

export type Dictionary = typeof en;
