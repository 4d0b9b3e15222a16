import { gunzipSync } from 'node:zlib';
import { markupOf } from '@dawat/render';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gzipPage } from './gzip.ts';

test('any page of shared and personal parts unzips to its markup, the second time too', () => {
  const text = fc
    .tuple(
      fc.constantFrom('a', 'শুভ বিবাহ ', '<p>😀'),
      fc.constantFrom(0, 1, 70, 2_000, 2_001, 70_000),
    )
    .map(([unit, times]) => unit.repeat(times));
  const part = fc.oneof(
    text,
    text.map((markup) => ({ markup })),
  );
  fc.assert(
    fc.property(fc.array(part, { maxLength: 6 }), (page) => {
      for (const zipped of [gzipPage(page), gzipPage(page)]) {
        expect(gunzipSync(zipped).toString() === markupOf(page)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
