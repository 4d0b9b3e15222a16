import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { createDatabase } from '../../testing/src/index.ts';
import { textArray } from './text-array.ts';

test('any texts reach the database as they are', async () => {
  const { db } = await createDatabase();
  const text = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('', 'NULL', '"\\{,}\n', 'বিয়ে🌼', undefined),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(text), async (texts) => {
      const { rows } = await sql`select unnest(${textArray(texts)}) as text`.execute(db);
      expect(rows.map(({ text }) => text ?? undefined)).toEqual(texts);
    }),
    { seed: 1, examples: [[[]]] },
  );
});
