import { describe, expect, test } from 'vitest';
import { confirmationMessage } from './confirmation-message.ts';
import { defaultMessage, householdMessage } from './default-message.ts';
import { checkMessage, fillMessage, PANES } from './message.ts';
import { withEvents } from './programme.ts';
import { TEMPLATES } from './template.ts';

const greetings = { single: 'Bismillah.', family: 'Bismillah.' };
const wedding = {
  bride_name: 'Nusrat',
  bride_name_bn: 'নুসরাত',
  groom_name: 'Tanvir',
  groom_name_bn: 'তানভীর',
  time_zone: 'Asia/Dhaka',
  host_contact_phone: null,
  invitation_messages: { en: greetings, bn: greetings },
};
const holud = {
  ceremony: 'holud',
  title_en: 'Turmeric Night',
  title_bn: 'হলুদ সন্ধ্যা',
  starts_at: new Date('2030-02-12T13:00Z'),
  ends_at: null,
  time_zone: null,
  venue: 'Rose Hall',
  venue_bn: null,
  address: 'Road 7',
  address_bn: null,
  host_name_1: 'Abdul Karim',
  host_name_2: 'Salma Karim',
  host_phone: '+8801700000100',
  invitation_messages: {},
};
const walima = {
  ...holud,
  title_en: 'Walima',
  starts_at: new Date('2030-02-14T13:00Z'),
  host_name_1: 'Rafiq Islam',
  host_name_2: null,
};
const english = { locale: 'en', type: 'single' };
const answered = (event, status, takes_answers = true) => ({
  ...event,
  status,
  party_size: status === 'accepted' ? 3 : null,
  takes_answers,
});
const confirm = (...events) => confirmationMessage({ wedding, events }, 'en');

describe.each(PANES)('in $locale, $type, with a greeting of the family’s own', (pane) => {
  const { locale } = pane;
  const kinds = [...TEMPLATES, 'lateFollowUp'];
  const ofEvent = (event, kind) => defaultMessage({ wedding, event }, pane, kind);
  const ofHousehold = (kind) =>
    withEvents(householdMessage(wedding, pane, kind), { wedding, events: [holud] }, locale, kind);
  const ofAnswer = (status) =>
    confirmationMessage({ wedding, events: [answered(holud, status)] }, locale);

  test.each([
    ...kinds.map((kind) => [kind, ofEvent(holud, kind)]),
    ...kinds.map((kind) => [`a household's ${kind}`, ofHousehold(kind)]),
    ['calling off', ofEvent({ ...holud, called_off_at: new Date() }, 'change')],
    ...[[true], [true, false]].map((thinkItOff) => [
      `going ahead (${thinkItOff})`,
      defaultMessage({ wedding, event: holud, thinkItOff }, pane, 'change'),
    ]),
    ...['accepted', 'declined', 'cancelled'].map((status) => [status, ofAnswer(status)]),
  ])('%s names the couple first, the event and its hosts', (name, message) => {
    const couple = locale === 'en' ? 'Nusrat & Tanvir' : 'নুসরাত ও তানভীর';
    expect(message.subject).toContain(couple);
    expect(message.body.split('\n')[2]).toContain(couple);
    expect(message.body).toContain(holud[`title_${locale}`]);
    expect(message.body).toMatch(/Abdul Karim (And|ও) Salma Karim/);
    expect(/look forward|অপেক্ষায়/.test(message.body)).toBe(name === 'accepted');
    expect(checkMessage(message, 'message').errors).toEqual([]);
  });
});

test.each([
  ['2030-02-12T16:30Z', '12 February 2030, 7:00 pm to 10:30 pm (Bangladesh'],
  ['2030-02-12T19:00Z', '7:00 pm, until Wednesday, 13 February 2030, 1:00 am (Bangladesh'],
])('a notice gives the end time %s', (end, when) => {
  const event = { ...holud, ends_at: new Date(end) };
  expect(defaultMessage({ wedding, event }, english, 'change').body).toContain(when);
});

test('an event that is back on has its own words, and its details', () => {
  const sources = { wedding, event: holud, thinkItOff: [true] };
  const { subject, body } = defaultMessage(sources, english, 'change');
  expect(subject).toBe('Going ahead: Turmeric Night, Nusrat & Tanvir');
  expect(body).toMatch(/will take place after all.*Where: Rose Hall/s);
});

describe('the list of events', () => {
  const listed = (body, ...events) =>
    withEvents({ subject: '', body }, { wedding, events }, 'en').body;

  test('is in order of time, and says what is called off or back on', () => {
    const events = [
      { ...walima, called_off_at: new Date() },
      { ...holud, is_back_on: true },
    ];
    expect(listed('{invitation_link}', ...events).split('\n')).toEqual([
      '{invitation_link}',
      '',
      'Turmeric Night (going ahead after all)',
      'When: Tuesday, 12 February 2030, 7:00 pm (Bangladesh Standard Time)',
      'Where: Rose Hall, Road 7',
      'Invited By: Abdul Karim And Salma Karim, +880 1700 000100',
      '',
      'Walima (called off)',
      'Was planned for: Thursday, 14 February 2030, 7:00 pm (Bangladesh Standard Time)',
      'Invited By: Rafiq Islam, +880 1700 000100',
    ]);
  });

  test.each([
    'Dear aunt,\n\nDo come.\n\nLIST\n\nAnswer here:\n{invitation_link}\n\nWith love',
    'Dear aunt,\n\nDo come: {invitation_link}\n\nLIST\n\nWith love',
    'Dear aunt,\n\nDo come, and answer here:\n\n{invitation_link}\n\nLIST\n\nWith love',
    'Dear aunt,\nDo come: {invitation_link}\nWith love\n\nLIST',
  ])('takes its place in %j', (expected) => {
    const body = listed(expected.replace('\n\nLIST', ''), walima);
    expect(body.replace(/Walima\n.*\n.*\n.*/, 'LIST')).toBe(expected);
  });

  test('holds no placeholder', () => {
    const brace = '{guest_name} $&';
    const event = { ...holud, title_en: brace, venue: brace, host_name_1: brace };
    const message = { subject: '', body: listed('{invitation_link}', event) };
    const { body } = fillMessage(message, { name: 'Rafi', link: 'L' });
    expect(body.split('(guest_name) $&')).toHaveLength(4);
  });
});

test('one confirmation tells each answer, and what is still missing', () => {
  const { subject, body } = confirm(
    answered({ ...holud, title_en: 'Akd' }, 'pending'),
    answered({ ...holud, title_en: 'Closed' }, 'pending', false),
    answered({ ...holud, title_en: 'Dropped', called_off_at: new Date() }, 'accepted'),
    answered(holud, 'declined'),
    answered(walima, 'accepted'),
  );
  expect(subject).toBe('Your answer: The wedding celebrations of Nusrat & Tanvir');
  expect(body).toMatch(
    /are coming.*Walima.*People coming: 3.*not coming.*Turmeric.*not had your answer.*Akd.*the rest/s,
  );
  expect(body).not.toMatch(/Closed|Dropped/);
  expect(confirm(answered(holud, 'pending'))).toBeNull();
});

test.each([
  ['তানভীর', 'তানভীরের'],
  ['রাফি', 'রাফির'],
  ['Tanvir', 'Tanvir-এর'],
])('in Bangla, the wedding of %s is %s', (groom_name_bn, owned) => {
  const { subject } = householdMessage(
    { ...wedding, groom_name_bn },
    { locale: 'bn', type: 'single' },
  );
  expect(subject).toContain(`${owned} `);
});
