import type { ColumnField } from '@dawat/domain';
import { glossary } from '../words.ts';
import { ceremonyOf } from './ceremonies.ts';

/** Beside the fields, the meanings that depend on a file's other columns. */
export type Meaning =
  ColumnField | 'guests' | 'likely_seats' | 'address_part' | 'serial' | 'reply' | 'ceremony';

const LONGEST_HEADING = 80;

const knownHeading = glossary<Meaning>({
  name: `name, names, full name, guest name, guests name, guest names, name of guest, name of the guest,
    invitee name, name of invitee, contact name, display name, naam, নাম, পুরো নাম, পূর্ণ নাম, অতিথির নাম,
    অতিথিদের নাম, মেহমানের নাম, আমন্ত্রিত অতিথির নাম, আমন্ত্রিত ব্যক্তির নাম`,
  guests: 'guest, guests, invitee, invitees, person, people, অতিথি, মেহমান, আমন্ত্রিত, আমন্ত্রিত অতিথি',
  honorific: 'title, honorific, prefix, name prefix, salutation, সম্বোধন',
  first_name:
    'first name, first, given name, forename, fname, guest first name, নামের প্রথম অংশ, প্রথম নাম',
  middle_name: 'middle name, middle, additional name, মধ্য নাম',
  last_name: 'last name, last, surname, family name, lname, guest last name, নামের শেষ অংশ, শেষ নাম',
  name_suffix: 'suffix, name suffix',
  phone: `mobile, mobile no, mobile number, mobile phone, mob, mob no, cell, cell no, cell phone,
    cell number, whatsapp, whatsapp no, whatsapp number, phone, phone no, phone number, phone value, ph,
    ph no, contact, contact no, contact number, মোবাইল, মোবাইল নং, মোবাইল নম্বর, মোবাইল নাম্বার, মুঠোফোন,
    ফোন, ফোন নং, ফোন নম্বর, ফোন নাম্বার, যোগাযোগ, হোয়াটসঅ্যাপ`,
  other_phone: `tel, tel no, telephone, telephone number, landline, home phone, business phone, work phone,
    office phone, other phone, primary phone, alternate phone, টেলিফোন`,
  email: `email, emails, email address, email id, email value, mail, mail id, gmail, ইমেইল, ইমেল, মেইল,
    ইমেইল ঠিকানা, ইমেল ঠিকানা`,
  postal_address: `address, postal address, mailing address, home address, full address, address formatted,
    ঠিকানা, বাসার ঠিকানা, বর্তমান ঠিকানা`,
  address_part: `street, street address, address line, city, town, district, state, region, state region,
    state province, province, zip, zip code, postcode, postal code, zip postal code, country, home street,
    home city, home state, home postal code, home country region, এলাকা, গ্রাম, থানা, উপজেলা, জেলা, শহর`,
  preferred_locale: 'language, lang, locale, preferred language, preferred locale, ভাষা',
  invitation_type: `invitation type, invite type, type, invitation, single family, ধরন, ধরণ, আমন্ত্রণের ধরন,
    দাওয়াতের ধরন`,
  max_party_size: `party size, max party size, seats, seat, no of seats, number of seats, seats offered, persons,
    no of persons, number of persons, no of person, no of people, number of people, no of guests, of guests,
    number of guests, guest count, total guests, max guests, head count, heads, count, pax, members,
    family members, no of members, family size, group size, size, qty, total, number in party, how many,
    total definitely invited, total invited, সদস্য, সদস্য সংখ্যা, মোট সদস্য, পরিবারের সদস্য, পরিবারের সদস্য সংখ্যা,
    জন, কতজন, কয়জন, লোক সংখ্যা, জনসংখ্যা, সংখ্যা, আসন, আসন সংখ্যা, অতিথি সংখ্যা, অতিথির সংখ্যা, মোট,
    মোট জন, total members, no of pax`,
  adults: 'adults, adult, male, female, men, women, gents, ladies, প্রাপ্তবয়স্ক, বড়, পুরুষ, মহিলা',
  children: 'children, child, kids, kid, infants, শিশু, বাচ্চা, ছোট',
  companions: `plus one, plus ones, plus, number of plus ones, plus one name, additional guests, partner,
    partner name, partner first name, spouse, spouse name, spouse first name,
    plus one first name`,
  child_name:
    'child name, child first name, childs name, children names, childrens names, kids names',
  members: 'member names, members names, names of members',
  companion_last_name: 'partner last name, spouse last name, plus one last name, child last name',
  party: 'party, party name, party id, household, household name, household id',
  side: 'side, sides, whose side, which side, guest of, bride groom, bride or groom, পক্ষ, কোন পক্ষ',
  known_as: 'known as, nickname, alias, ডাকনাম',
  tags: `tags, tag, labels, group, groups, group membership, category, categories, relation,
    relationship, relationship to couple, ট্যাগ, গ্রুপ, সম্পর্ক`,
  note: 'note, notes, comment, comments, remark, remarks, মন্তব্য, নোট',
  export_id: 'dawat id',
  reply: `answer, people coming, children coming, who is coming, answered at, message to the hosts,
    personal link`,
  serial: 'sl, sl no, sn, s no, sr, sr no, serial, serial no, no, id, ক্রমিক, ক্রমিক নং, ক্রম, নং',
});

/** The field that a heading names. Numbers ("Phone 2") and glosses ("Name / নাম") do not hide it. */
export function meaningOf(heading: string): Meaning | undefined {
  // An export heads each of the event's questions so.
  if (heading.startsWith('Answer: ')) return 'reply';
  if (heading.length > LONGEST_HEADING) return undefined;
  const words = heading.replace(/(?<!\p{Nd})\p{Nd}(?!\p{Nd})/u, '');
  const known = knownHeading(words) ?? knownHeading(words.split(/[(/\n]/, 1)[0] ?? '');
  return known ?? (ceremonyOf(heading) && 'ceremony');
}

const PEOPLE = String.raw`(?:people|persons?|guests?|members?|pax|heads?|seats?|attendees?|invitees?|party|family|adults?|child(?:ren)?|kids?)\b`;
const COUNTS_PEOPLE = new RegExp(
  [
    String.raw`(?:\b(?:total|nos?|num|number|how many|count|size|max|expected)\b|#).*\b${PEOPLE}`,
    String.raw`\b${PEOPLE}.*\b(?:count|total|size|invited|attending|coming|allowed|expected)\b`,
    String.raw`^(?:attendees|pax|(?:total|number|no\.?) (?:attending|invited|coming))\b`,
    '(?:মোট|কত|কয়).*(?:জন|সদস্য|লোক|অতিথি|মেহমান|শিশু|বাচ্চা)|(?:জন|সদস্য|লোক|অতিথি|মেহমান|শিশু|বাচ্চা).*সংখ্যা',
  ].join('|'),
  'i',
);
const COUNTS_SOMETHING_ELSE =
  /table|maybe|gift|\bages?\b|room|veg|meal|\bcars?\b|\bbus\b|hotel|transport|driver|\bnot\b|declin|টেবিল/i;

/** What an unknown heading above numbers counts, such as "How many people will attend?". */
export function countedBy(heading: string): Meaning | undefined {
  if (!COUNTS_PEOPLE.test(heading) || COUNTS_SOMETHING_ELSE.test(heading)) return undefined;
  if (heading.split(/[\s(),?]+/).some(ceremonyOf)) return undefined;
  if (/includ|\bincl\b|সহ/i.test(heading)) return 'likely_seats';
  if (/additional|extra|\bother|bring|besides|exclud|accompan|with you/i.test(heading))
    return 'companions';
  const hasAdults = /adult/i.test(heading);
  const hasChildren = /child|kid|শিশু|বাচ্চা/i.test(heading);
  if (hasAdults === hasChildren) return 'likely_seats';
  return hasAdults ? 'adults' : 'children';
}

/** "Holud (Children)", as two rows of headings are joined. */
export function isShareOfSeats(heading: string): boolean {
  const meaning = knownHeading(/\((.*)\)$/.exec(heading)?.[1] ?? '');
  return meaning === 'adults' || meaning === 'children';
}

const HINTS: [RegExp, Meaning][] = [
  [/e-?mail|মেইল/i, 'email'],
  [/mobile|phone\b|whatsapp|মোবাইল|ফোন/i, 'other_phone'],
];
const NOT_THE_GUESTS_OWN =
  /fax|pager|birth|date|\bn?id\b|label|type|display|partner|spouse|assistant|company|radio|tty|inviter|host|refer|\bby\b/i;

export function isSomeoneElses(heading: string): boolean {
  return NOT_THE_GUESTS_OWN.test(heading);
}

/** What an unknown heading suggests, such as "UK mobile". Too weak to tell headings from guests. */
export function hintOf(heading: string): Meaning | undefined {
  if (isSomeoneElses(heading)) return undefined;
  return HINTS.find(([pattern]) => pattern.test(heading))?.[1];
}
