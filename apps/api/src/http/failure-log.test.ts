import { newToken } from '@dawat/db';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { startApp } from '../testing/app.ts';

test('an outage is logged once however many requests meet it, and any other failure each time', async () => {
  const logged = [];
  const log = pino({ level: 'error' }, { write: (line) => logged.push(line) });
  const { db, clock, owner, anyone } = await startApp({ log });
  const shutdown = await sql`select pg_terminate_backend(pg_backend_pid())`
    .execute(db)
    .catch((error) => error);
  const queries = vi.spyOn(db.getExecutor(), 'provideConnection');
  async function askWhile(error) {
    queries.mockRejectedValue(error);
    const answers = [await owner.get('/api/admin/events'), await anyone.get(`/u/${newToken()}`)];
    return answers.map(({ status }) => status);
  }

  for (const seconds of [50, 50, 600]) {
    expect(await askWhile(shutdown)).toEqual([503, 503]);
    expect(logged).toHaveLength(1);
    clock.advanceSeconds(seconds);
  }
  await askWhile(shutdown);
  expect(logged).toHaveLength(2);
  expect(await askWhile(new Error('A mistake.'))).toEqual([500, 500]);
  expect(logged).toHaveLength(4);
});
