import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startImporting } from './testing/importing.ts';

const inserted = fc.oneof(
  fc.constantFrom('', '"', ',', ';', ':', '=', '\t', '\n', '\0', '=00', '@', '(', '৪', '\\'),
  fc.string({ unit: 'binary' }),
  fc.uint8Array({ maxLength: 2 }),
);
const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(12), inserted), { minLength: 1, maxLength: 4 });

function damage(bytes, [position, length, text]) {
  const at = position % (bytes.length + 1);
  return Buffer.concat([bytes.subarray(0, at), Buffer.from(text), bytes.subarray(at + length)]);
}

test.each(['plain.csv', 'android.vcf', 'chat-paste.txt'])(
  'a damaged %s is imported or refused with a message',
  async (name) => {
    const { upload } = await startImporting();
    const sample = readFileSync(new URL(`testing/lists/${name}`, import.meta.url));
    await fc.assert(
      fc.asyncProperty(cuts, async (changes) => {
        const { status, body } = await upload(changes.reduce(damage, sample));
        if (status === 200) expect(body.rows).not.toEqual([]);
        else expect([status, body.errors]).toMatchObject([422, [{ message: expect.any(String) }]]);
      }),
      { seed: 5, numRuns: 40 },
    );
  },
);
