import { closeSync, existsSync, openSync } from 'node:fs';
import { createDatabase } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { createLog, describeError } from './log.ts';

test('a database error is logged without the values that it quotes', async () => {
  const { db } = await createDatabase();
  const cause = await sql`select ${'karim@example.com'}::uuid`.execute(db).catch((error) => error);
  const described = describeError(new Error('Could not save', { cause }));

  expect(cause.message).toContain('karim');
  expect(described).toMatchObject({ message: 'Could not save', cause: { code: '22P02' } });
  expect(JSON.stringify(described)).not.toContain('karim');
});

test.runIf(existsSync('/dev/full'))('a log on a full disk does not throw', () => {
  const descriptor = openSync('/dev/full', 'w');
  const log = createLog(descriptor);
  expect(() => ['one', 'two'].map((line) => log.error(line))).not.toThrow();
  closeSync(descriptor);
});
