import { expect, test } from 'vitest';
import { greetingFor, readGreetings } from './greeting.ts';

test("a greeting is the event's, else the wedding's, else built in, and never the other locale's", () => {
  const sources = {
    ceremony: 'holud',
    event: { en: { single: 'From the event' } },
    wedding: { en: { single: 'Unused', family: 'From the wedding' } },
  };
  expect(greetingFor(sources, 'en', 'single')).toBe('From the event');
  expect(greetingFor(sources, 'en', 'family')).toBe('From the wedding');
  expect(greetingFor(sources, 'bn', 'family')).toMatch(/হলুদ.*সপরিবারে/);
});

test('blank greetings are dropped, and a placeholder in one is refused by name', () => {
  expect(readGreetings({ en: { single: ' ', family: ' Come ' }, bn: { single: '' } })).toEqual({
    en: { family: 'Come' },
  });
  expect(readGreetings({ bn: { family: 'Dear {guest_name}' } })).toMatchObject({
    path: 'bn.family',
    message: expect.stringContaining('{guest_name}'),
  });
});
