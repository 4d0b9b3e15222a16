import fc from 'fast-check';
import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { toMime } from './mime.ts';

const FROM = { name: '', address: 'us@example.com' };
const PIECES = [
  'Dear ',
  'আসসালামু আলাইকুম',
  '🌼',
  '\n',
  '\n.\n',
  ' \n',
  '=',
  '--',
  'x'.repeat(90),
  '\t',
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...PIECES), fc.string()), { minLength: 1, maxLength: 40 })
  .map((pieces) => `${pieces.join('')}.`);
const mail = fc.record({
  jobId: fc.uuid(),
  coupleName: text,
  to: fc.record({ name: text, address: fc.constant('guest@example.com') }),
  subject: text,
  text,
  html: text,
  unsubscribeUrl: fc.constant('https://dawat.example/u/token'),
  calendar: fc.option(
    text.map((lines) => ({ filename: 'walima.ics', content: lines.replaceAll('\n', '\r\n') })),
    { nil: undefined },
  ),
});

test('any text survives the trip, in short lines of ASCII', async () => {
  await fc.assert(
    fc.asyncProperty(mail, async (mail) => {
      const mime = (await toMime(FROM, mail)).toString();
      const { text, html, attachments } = await simpleParser(mime);
      const withoutReturns = (text) => text?.toString().replaceAll('\r', '');
      expect([text, html, attachments[0]?.content].map(withoutReturns)).toEqual(
        [mail.text, mail.html, mail.calendar?.content].map(withoutReturns),
      );
      expect(mime).toMatch(/^([\t -~]{0,998}\r\n)+$/);
    }),
    { seed: 1, numRuns: 150 },
  );
});
