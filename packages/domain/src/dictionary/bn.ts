// Model-written, and not yet checked by a native speaker.

import type { Ceremony } from '../vocabulary.ts';
import { answers } from './answers/bn.ts';
import { possessive } from './bn-possessive.ts';
import { confirmation } from './confirmation/bn.ts';
import type { Dictionary } from './en.ts';
import { openRsvp } from './open-rsvp/bn.ts';
import { pages } from './pages/bn.ts';
import { templates } from './templates/bn.ts';

const occasion: Record<Ceremony, string> = {
  engagement: 'শুভ বাগদান অনুষ্ঠানে',
  holud: 'গায়ে হলুদের আনন্দ আয়োজনে',
  mehedi: 'মেহেদি উৎসবে',
  akd: 'শুভ আকদ অনুষ্ঠানে',
  wedding: 'শুভ বিবাহ অনুষ্ঠানে',
  walima: 'ওয়ালিমার প্রীতিভোজে',
  other: 'বিয়ের এই আনন্দ আয়োজনে',
};

// A night is named after the day that it follows: "Friday, 1 at night" is early on Saturday.
const DAWN = 4;

function partOfDay(hour: number): string {
  if (hour < DAWN) return 'দিবাগত রাত';
  if (hour >= 20) return 'রাত';
  if (hour < 6) return 'ভোর';
  if (hour < 12) return 'সকাল';
  if (hour < 15) return 'দুপুর';
  return hour < 18 ? 'বিকাল' : 'সন্ধ্যা';
}

export const bn: Dictionary = {
  ceremony: {
    engagement: 'বাগদান',
    holud: 'গায়ে হলুদ',
    mehedi: 'মেহেদি',
    akd: 'আকদ',
    wedding: 'শুভ বিবাহ',
    walima: 'ওয়ালিমা',
    other: 'আনন্দ আয়োজন',
  },
  greeting: {
    single: (kind) =>
      `${occasion[kind]} আপনাকে সাদর আমন্ত্রণ জানাচ্ছি। আপনার উপস্থিতি ও দোয়া আমাদের একান্ত কাম্য।`,
    family: (kind) =>
      `${occasion[kind]} আপনাকে সপরিবারে সাদর আমন্ত্রণ জানাচ্ছি। আপনাদের উপস্থিতি ও দোয়া আমাদের একান্ত কাম্য।`,
  },
  firstHourOfDay: DAWN,
  timeOfDay: (digits, hour) => `${partOfDay(hour)} ${digits}`,
  timeSpan: (start, datedEnd) => `${start} থেকে ${datedEnd} পর্যন্ত`,
  calendar: { noEnd: 'শেষ হওয়ার সময় নির্ধারিত নয়।' },
  hosts: { invitedBy: 'আমন্ত্রণে', and: 'ও' },
  pages,
  answers,
  openRsvp,
  confirmation,
  mail: {
    open: 'আমন্ত্রণপত্র দেখুন',
    unsubscribe: { event: 'এই অনুষ্ঠানের ইমেইল বন্ধ করুন', wedding: 'এই বিয়ের সব ইমেইল বন্ধ করুন' },
  },
  message: {
    ...templates,
    label: 'আমন্ত্রণ:',
    couple: (bride, groom) => `${bride} ও ${groom}`,
    wholeWedding: (couple) => `${possessive(couple)} বিয়ের আয়োজন`,
    opening: (couple, kind) =>
      `${possessive(couple)} শুভ ${kind === 'engagement' ? 'বাগদান' : 'বিবাহ'} উপলক্ষে আপনাকে লিখছি।`,
    salutation: (name) => `শ্রদ্ধেয় ${name},`,
    testName: 'নমুনা অতিথি',
    entry: { when: 'সময়', where: 'স্থান', wasFor: 'হওয়ার কথা ছিল', people: 'অতিথি সংখ্যা' },
    hours: (start, end) => `${start} থেকে ${end}`,
    calledOffTitle: (title) => `${title} (বাতিল)`,
    backOnTitle: (title) => `${title} (বাতিল নয়, অনুষ্ঠিত হবে)`,
    openInvitation: 'অনুগ্রহ করে আমন্ত্রণপত্রটি দেখুন এবং আসতে পারবেন কি না জানান:',
    call: (phone) => `যেকোনো প্রয়োজনে ফোন করুন: ${phone}`,
  },
};
