import { type EventFields, WEDDING_DEFAULTS, type WeddingFields } from '@dawat/domain';
import type { GuestToInsert } from '../../guests/write-guests.ts';

// Every name here is invented, and every address is at a domain reserved for examples.

export const SAMPLE_WEDDING: WeddingFields = {
  ...WEDDING_DEFAULTS,
  bride_name: 'Nusrat',
  bride_name_bn: 'নুসরাত',
  groom_name: 'Tanvir',
  groom_name_bn: 'তানভীর',
};

export interface SampleEvent {
  event: Pick<
    EventFields,
    'ceremony' | 'title_en' | 'title_bn' | 'venue' | 'venue_bn' | 'dress_code'
  >;
  daysAhead: number;
  time: string;
  guestCount: number;
}

export const SAMPLE_EVENT_DETAILS = {
  address: 'Road 27, Dhanmondi, Dhaka',
  address_bn: 'সড়ক ২৭, ধানমন্ডি, ঢাকা',
  host_name_1: 'Abdul Karim',
  host_name_2: 'Rokeya Begum',
  // No operator has this prefix, so a tap on it rings nobody.
  host_phone: '+8801000000100',
};

export const SAMPLE_EVENTS: SampleEvent[] = [
  {
    event: {
      ceremony: 'mehedi',
      title_en: 'Mehedi Night',
      title_bn: 'মেহেদি সন্ধ্যা',
      venue: 'The Rooftop Garden',
      venue_bn: 'ছাদবাগান',
      dress_code: 'Shades of green',
    },
    daysAhead: 57,
    time: '18:00',
    guestCount: 100,
  },
  {
    event: {
      ceremony: 'holud',
      title_en: 'Gaye Holud',
      title_bn: 'গায়ে হলুদ',
      venue: 'Lakeside Pavilion',
      venue_bn: 'লেকসাইড প্যাভিলিয়ন',
      dress_code: 'Yellow and orange',
    },
    daysAhead: 58,
    time: '18:30',
    guestCount: 250,
  },
  {
    event: {
      ceremony: 'wedding',
      title_en: 'The Wedding',
      title_bn: 'শুভ বিবাহ',
      venue: 'Shapla Convention Hall',
      venue_bn: 'শাপলা কনভেনশন হল',
      dress_code: null,
    },
    daysAhead: 60,
    time: '19:30',
    guestCount: 650,
  },
  {
    event: {
      ceremony: 'walima',
      title_en: 'Walima',
      title_bn: 'ওয়ালিমা',
      venue: 'Padma Banquet Hall',
      venue_bn: 'পদ্মা ব্যাঙ্কুয়েট হল',
      dress_code: 'Formal',
    },
    daysAhead: 62,
    time: '13:00',
    guestCount: 500,
  },
];

const NAMES = {
  en: {
    kin: 'Nadia Rafi Tuli Ayaan Mim Sakib Priya'.split(' '),
    given:
      'Anika Arif Farhana Habib Imran Jamal Laila Mahbub Maliha Nasrin Omar Parveen Rafiq Sabina Sadia Shahid Subrata Tania Yasmin Zahid Mitali Kamal Ruma'.split(
        ' ',
      ),
    family:
      'Ahmed Akter Alam Barua Bhuiyan Chowdhury Das Haque Hossain Islam Kabir Khan Majumder Mirza Mollah Rahman Roy Saha Sarkar Sheikh Siddique Sikder Talukder Uddin Zaman Mazid Noor Quader Sultan'.split(
        ' ',
      ),
  },
  bn: {
    kin: 'মিতু রাফি তুলি অয়ন মিম সাকিব রিমা'.normalize('NFC').split(' '),
    given: 'আনিকা আরিফ ফারহানা হাবিব ইমরান জামাল লায়লা মাহবুব নাসরিন পারভীন রফিক সাবিনা শহীদ সুব্রত তানিয়া জাহিদ লক্ষ্মী'
      .normalize('NFC')
      .split(' '),
    family:
      'আহমেদ আক্তার আলম চৌধুরী দাস হক হোসেন ইসলাম কবির খান মজুমদার রহমান সাহা সরকার শেখ সিদ্দিক তালুকদার উদ্দিন জামান'.split(
        ' ',
      ),
  },
};
const TAGS = ['family', 'friends', 'office', 'university', 'neighbours'];
const SIDES = [
  'bride',
  'groom',
  'groom',
  'bride',
  'bride',
  'groom',
  'both',
  'bride',
  'groom',
  'bride',
  'groom',
  'groom',
  'bride',
] as const;

/** The same person for the same number, so that the events share their guests. */
export function sampleGuest(number: number): GuestToInsert {
  const locale = number % 3 === 0 ? 'bn' : 'en';
  const { given, kin, family } = NAMES[locale];
  const seats = [1, 1, 4, 2, 1, 5, 1][number % 7] ?? 1;
  const nameOf = (member: number): string =>
    `${member === 0 ? given[number % given.length] : kin[(number + member) % kin.length]} ${family[number % family.length]}`;
  // Every other family is known by its names.
  const members = Array.from({ length: seats > 1 && number % 2 === 0 ? seats : 0 }, (_, at) => ({
    name: nameOf(at),
    is_child: at >= 2,
  }));
  return {
    name: nameOf(0),
    side: SIDES[number % SIDES.length],
    members,
    children: members.filter(({ is_child }) => is_child).length,
    email: number % 5 === 4 ? null : `guest${number}@example.com`,
    phone: number % 11 === 10 ? null : `+8801000${String(1_000 + number).padStart(6, '0')}`,
    preferred_locale: locale,
    invitation_type: seats > 1 ? 'family' : 'single',
    max_party_size: seats,
    tags: [TAGS[Math.floor(number / 2) % TAGS.length] ?? ''],
  };
}
