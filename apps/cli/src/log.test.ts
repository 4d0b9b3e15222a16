import { createDatabase } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { describeError } from './log.ts';

test('a database error is logged without the values that it quotes', async () => {
  const { db } = await createDatabase();
  const cause = await sql`select ${'karim@example.com'}::uuid`.execute(db).catch((error) => error);
  const described = describeError(new Error('Could not save', { cause }));

  expect(cause.message).toContain('karim');
  expect(described).toMatchObject({ message: 'Could not save', cause: { code: '22P02' } });
  expect(JSON.stringify(described)).not.toContain('karim');
});
