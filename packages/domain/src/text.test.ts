import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Invalid } from './fields.ts';
import { cleanLine, cleanText, line } from './text.ts';

test('both spellings of য় become one, and the joiners that shape Bangla stay', () => {
  expect(cleanLine('\u09df')).toBe(cleanLine('\u09af\u09bc'));
  expect(cleanLine('র\u200d্যাব')).toBe('র\u200d্যাব');
});

test('a name that would show nothing is blank', () => {
  expect(line(10)(' \u200c\u00a0\n')).toBeInstanceOf(Invalid);
});

test('cleaned text can be stored, and cleaning it again changes nothing', () => {
  const awkward = fc.constantFrom(
    '\0',
    '\ud800',
    '\udc00',
    '\r',
    '\n',
    ' ',
    '\u200b',
    'ে',
    'া',
    '😀',
  );
  const unit = fc.oneof(awkward, fc.string({ unit: 'binary', maxLength: 1 }));
  fc.assert(
    fc.property(fc.string({ unit }), (typed) => {
      for (const clean of [cleanText, cleanLine]) {
        const text = clean(typed);
        expect(text.isWellFormed() && !text.includes('\0')).toBe(true);
        expect(clean(text)).toBe(text);
      }
      expect(cleanLine(typed)).not.toMatch(/[\r\n]/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
