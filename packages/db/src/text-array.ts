import { type RawBuilder, sql } from 'kysely';
import pg from 'pg';

/** A `text[]` in PostgreSQL's binary form. Long texts take half the time, as nothing is escaped. */
export function textArray(texts: (string | undefined)[]): RawBuilder<string[]> {
  const head = {
    dimensions: 1,
    hasNulls: 1,
    type: pg.types.builtins.TEXT,
    length: texts.length,
    from: 1,
  };
  const mostBytes = texts.reduce((sum, text = '') => sum + 4 + 3 * text.length, 20);
  const bytes = Buffer.allocUnsafe(mostBytes);
  let end = 0;
  for (const number of Object.values(head)) end = bytes.writeInt32BE(number, end);
  for (const text of texts) {
    const length = bytes.write(text ?? '', end + 4);
    end = bytes.writeInt32BE(text === undefined ? -1 : length, end) + length;
  }
  return sql`${bytes.subarray(0, end)}::text[]`;
}
