import { newToken } from '@dawat/db';
import { createEvent, createGuest, createHousehold, createWedding } from './factories.ts';

const EVENTS = [
  ['holud', 'Gaye Holud', 'গায়ে হলুদ', 'Rooftop of Rahman Villa', 'রহমান ভিলার ছাদ', 'Yellow and green'],
  ['mehedi', 'Mehedi Night', 'মেহেদি সন্ধ্যা', 'Bakul Garden', 'বকুল বাগান', 'Anything bright'],
  [
    'wedding',
    'Wedding',
    'শুভ বিবাহ',
    'Shapla Convention Hall',
    'শাপলা কনভেনশন হল',
    'Sarees and sherwanis',
  ],
  ['walima', 'Walima', 'বৌভাত', 'Lakeside Hall', 'লেকসাইড হল', 'Formal'],
  ['akd', 'Akd', 'আকদ', 'Baitul Aman Mosque', 'বায়তুল আমান মসজিদ', null],
];
const HOSTS = [
  { host_name_1: 'Abdul Karim', host_name_2: 'Rokeya Begum', host_phone: '+8801700000100' },
  { host_name_1: 'Mahbub Alam', host_name_2: 'Shirin Akter', host_phone: '+8801700000200' },
];
const MEMBERS = ['Farhana Rahman', 'Imran Rahman', 'Rina', 'Sami'];

/** Up to five events on following days, each with a theme of its own. The first three share hosts. */
export async function createWholeWedding(db, count = 4, fields = {}) {
  await createWedding(db, { bride_name_bn: 'নুসরাত', groom_name_bn: 'তানভীর', ...fields });
  const events = [];
  for (const [at, row] of EVENTS.slice(0, count).entries()) {
    const [ceremony, title_en, title_bn, venue, venue_bn, dress_code] = row;
    const event = await createEvent(db, {
      ...{ ceremony, title_en, title_bn, venue, venue_bn, dress_code },
      ...HOSTS[Math.floor(at / 3)],
      slug: `${ceremony}-${newToken().slice(0, 8).toLowerCase()}`,
      address: `Road ${at + 27}, Dhanmondi, Dhaka`,
      address_bn: 'সড়ক ২৭, ধানমন্ডি, ঢাকা',
      starts_at: `2099-02-1${at}T13:30Z`,
      rsvp_deadline: `2099-02-0${at + 1}T17:59:59.999Z`,
    });
    events.push(event);
  }
  return events;
}

/** A household with one link to these events, of which the first given is the link's first. */
export async function createFamily(db, events, { members = MEMBERS, seats = 4, ...details } = {}) {
  const { id: household_id } = await createHousehold(db, { name: 'The Rahman Family', ...details });
  for (const [position, name] of members.entries())
    await db.insertInto('member').values({ household_id, position, name }).execute();
  const place = {
    household_id,
    invitation_type: seats > 1 ? 'family' : 'single',
    max_party_size: seats,
  };
  const token = newToken();
  await db.insertInto('link').values({ token, household_id }).execute();
  const guests = [];
  for (const [position, event] of events.entries()) {
    const guest = await createGuest(db, event, place);
    await db.insertInto('link_guest').values({ token, position, guest_id: guest.id }).execute();
    guests.push(guest);
  }
  return { household_id, guests, path: `/i/${token}` };
}

export async function createMealQuestion(db, event) {
  const asked = {
    kind: 'choice',
    label_en: 'Meal',
    label_bn: 'খাবার',
    is_required: true,
    is_per_person: true,
  };
  const { id } = await db
    .insertInto('question')
    .values({ ...asked, event_id: event.id, position: 0 })
    .returning('id')
    .executeTakeFirstOrThrow();
  const choices = Object.entries({ Beef: 'গরুর মাংস', Fish: 'মাছ', Vegetarian: 'নিরামিষ' }).map(
    ([label_en, label_bn], position) => ({ question_id: id, label_en, label_bn, position }),
  );
  await db.insertInto('question_choice').values(choices).execute();
}
