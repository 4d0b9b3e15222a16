import fc from 'fast-check';
import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { composeParts, joinParts } from './mime.ts';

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

async function read(mime) {
  const { headerLines, text, html, attachments } = await simpleParser(mime);
  return { headerLines, text, html, files: attachments.map(({ content }) => content.toString()) };
}

test('a mail reads the same as when nodemailer joins its parts, in short lines of ASCII', async () => {
  await fc.assert(
    fc.asyncProperty(mail, async (mail) => {
      const parts = composeParts(FROM, mail);
      const mime = joinParts(parts);
      expect(await read(mime)).toEqual(await read(await parts.build()));
      expect(mime).toMatch(/^([\t -~]{0,998}\r\n)+$/);
    }),
    { seed: 1, numRuns: 150 },
  );
});
