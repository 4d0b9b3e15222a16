import { connect, newToken } from '@dawat/db';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '../../testing/app.ts';

async function startLogging() {
  const logged = [];
  const log = pino({ level: 'error' }, { write: (line) => logged.push(line) });
  const app = await startApp({ log });
  async function ask() {
    const answers = [
      await app.owner.get('/api/admin/events'),
      await app.anyone.get(`/i/${newToken()}`),
    ];
    return answers.map(({ status }) => status);
  }
  return { ...app, logged, ask };
}

test('an outage is logged once however many requests meet it', async () => {
  const { databaseUrl: url, clock, logged, ask } = await startLogging();
  const cluster = connect(url.replace(/\w+$/, 'postgres'));
  onTestFinished(() => cluster.destroy());
  const name = new URL(url).pathname.slice(1);
  await sql`alter database ${sql.id(name)} allow_connections false`.execute(cluster);
  await sql`
    select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = ${name}
  `.execute(cluster);

  for (const seconds of [50, 50, 600]) {
    expect(await ask()).toEqual([503, 503]);
    expect(logged).toHaveLength(1);
    clock.advanceSeconds(seconds);
  }
  await ask();
  expect(logged).toHaveLength(2);
});

test('any other failure is logged each time', async () => {
  const { db, logged, ask } = await startLogging();
  await sql`alter table event rename to out_of_order`.execute(db);
  expect([...(await ask()), ...(await ask())]).toEqual([500, 500, 500, 500]);
  expect(logged).toHaveLength(4);
});
