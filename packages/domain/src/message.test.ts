import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defaultMessage } from './default-message.ts';
import { checkMessage, fillMessage, PANES } from './message.ts';

const SEEDED = { seed: 1, numRuns: 100 };
const faultsOf = (body, subject = 'Walima') => checkMessage({ subject, body }, 'message').errors;

test.each([
  '{guset_name}',
  '{Guest_Name}',
  '{ guest_name }',
  '{{guest_name}}',
  '{}',
  '{নাম}',
  '{guest_name',
  'guest_name}',
])('%s is refused by name, in a subject and in a body', (typed) => {
  const message = expect.stringContaining(`${typed} is not a placeholder`);
  expect(faultsOf(`${typed} {invitation_link}`, typed)).toEqual([
    { field: 'message.subject', message },
    { field: 'message.body', message },
  ]);
});

test.each([
  ['Dear {guest_name}', 'Add {invitation_link}'],
  ['{invitation_link}please', 'Put a space'],
  ['{invitation_link} '.repeat(21), 'at most 20'],
  [' ', 'blank'],
])('the body %j is refused', (body, advice) => {
  expect(faultsOf(body)).toEqual([
    { field: 'message.body', message: expect.stringContaining(advice) },
  ]);
});

test('a name is never read as a placeholder or a pattern', () => {
  const unit = fc.constantFrom('$&', '$1', "$'", '{invitation_link}', '{guest_name}', 'a');
  const message = { subject: '{guest_name}', body: '{guest_name} {invitation_link}' };
  fc.assert(
    fc.property(fc.string({ unit }), (name) => {
      expect(fillMessage(message, { name, link: 'L' })).toEqual({
        subject: name,
        body: `${name} L`,
      });
    }),
    SEEDED,
  );
});

test('the default message is valid whatever the titles, names and venue hold', () => {
  const text = fc.string({
    unit: fc.constantFrom('{', '}', 'a', 'ক', ' '),
    maxLength: 200,
    size: 'max',
  });
  fc.assert(
    fc.property(text, text, fc.constantFrom(...PANES), (title, name, pane) => {
      const wedding = {
        bride_name: name,
        groom_name: name,
        time_zone: 'Asia/Dhaka',
        invitation_messages: {},
      };
      const event = {
        ceremony: 'walima',
        title_en: title,
        venue: title,
        address: name,
        starts_at: new Date(0),
        host_name_1: name,
        host_name_2: null,
        host_phone: '+8801700000100',
        invitation_messages: {},
      };
      expect(checkMessage(defaultMessage({ wedding, event }, pane), 'message').errors).toEqual([]);
    }),
    SEEDED,
  );
});
