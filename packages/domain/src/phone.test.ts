import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Invalid } from './fields.ts';
import { formatPhone, readPhone } from './phone.ts';

test.each([
  '01700000101',
  '01700-000101',
  '1700000101',
  '8801700000101',
  '008801700000101',
  '+880 1700 000101',
  '+880 (0) 1700 000101',
  '০১৭০০-০০০১০১',
  '\u202a+880 1700\u2011000101\u202c',
])('%s is one number', (typed) => {
  expect(readPhone(typed, 'BD')).toBe('+8801700000101');
});

test('00 starts an international number in a region with another prefix', () => {
  expect(readPhone('008801700000101', 'US')).toBe('+8801700000101');
});

test.each(['01212345678', '0170000010', 'call me', '01700000101 / 01700000102', ''])(
  '"%s" is refused',
  (typed) => expect(readPhone(typed, 'BD')).toBeInstanceOf(Invalid),
);

test('a number that Excel shortened is refused, naming Excel', () => {
  expect(readPhone('8.80171E+12', 'BD').message).toContain('Excel');
});

test('any spelling of a mobile number gives its E.164, which reads back from its display form', () => {
  const toBangla = (text) => text.replace(/\d/g, (digit) => '০১২৩৪৫৬৭৮৯'[digit]);
  fc.assert(
    fc.property(
      fc.stringMatching(/^1[3-9]\d{8}$/),
      fc.constantFrom('', '0', '880', '+880', '00880', '+880 '),
      fc.constantFrom('', ' ', '-'),
      fc.boolean(),
      (digits, prefix, gap, inBangla) => {
        const typed = prefix + digits.slice(0, 4) + gap + digits.slice(4);
        const phone = readPhone(inBangla ? toBangla(typed) : typed, 'BD');
        expect(phone).toBe(`+880${digits}`);
        expect(readPhone(formatPhone(phone), 'GB')).toBe(phone);
      },
    ),
    { seed: 1 },
  );
});
