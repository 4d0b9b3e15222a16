import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '@dawat/cluster';
import { createDatabase, createGuest, startSmtpServer } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { spawnDawat, startDawat, startWorker } from '../testing/dawat.ts';
import { startCrashableDatabase } from '../testing/faults/database.ts';
import { startRelay } from '../testing/faults/relay.ts';

const PANE = { subject: 'Our Walima', body: 'Do come: {invitation_link}' };

const FAMILY = { invitation_type: 'family', max_party_size: 4 };

const until = (check) => vi.waitUntil(check, { timeout: 50_000, interval: 100 });
const invited = ({ mails }) =>
  new Set(mails.filter(({ text }) => text.includes('Do come')).map(({ to }) => to));

async function addGuests(server, db, count) {
  const api = await signInToApi(server);
  const event = await setUpWedding(api);
  const guests = [];
  for (let n = 0; n < count; n++) {
    guests.push(await createGuest(db, event, { email: `rumi${n}@example.com`, ...FAMILY }));
  }
  const sendBatch = () =>
    api.post(`/api/admin/events/${event.id}/send-batches`, {
      batch_id: randomUUID(),
      guest_ids: guests.map(({ id }) => id),
      messages: { en: { single: PANE, family: PANE }, bn: { single: PANE, family: PANE } },
    });
  return { api, event, guests, sendBatch };
}

const answer = ({ url }, { invitation }, fields) =>
  fetch(`${url}/i/${invitation.token}/rsvp`, {
    method: 'POST',
    body: new URLSearchParams({ answer: 'accept', party_size: '2', ...fields }),
    redirect: 'manual',
  });

test.each([
  ['stopped', ({ database }) => database.crash(), ({ database }) => database.recover()],
  ['not answering', ({ relay }) => relay.goDead(), ({ relay }) => relay.comeBack()],
])(
  'with the database %s all answer 503, and recover by themselves',
  { timeout: 120_000 },
  async (how, fail, mend) => {
    const database = await startCrashableDatabase();
    onTestFinished(() => database.discard());
    const relay = await startRelay(database.url);
    const smtp = await startSmtpServer();
    const DATABASE_URL = how === 'stopped' ? database.url : relay.url;
    const server = await startDawat({ ...smtp.env, SEND_RATE: '200', DATABASE_URL });
    const worker = await startWorker(server.settings);
    const { api, guests, sendBatch } = await addGuests(server, database.db, 20);
    const get = (path) => fetch(server.url + path, { headers: { cookie: api.cookie } });

    // Answers wait on these locks, so the database goes in the middle of their transactions.
    const holder = await database.db.startTransaction().execute();
    await holder.selectFrom('invitation').select('id').forUpdate().execute();
    const underWay = guests.map((guest) => answer(server, guest));
    await until(() =>
      database.db
        .selectFrom('pg_locks')
        .select('pid')
        .where('granted', '=', false)
        .executeTakeFirst(),
    );
    await fail({ database, relay });
    const caught = await Promise.all(underWay);
    await holder
      .rollback()
      .execute()
      .catch(() => {});

    const page = await get(`/i/${guests[0].invitation.token}`);
    const problem = await get('/api/admin/events');
    for (const { status, headers } of [...caught, page, problem, await get('/healthz')]) {
      expect([status, headers.get('retry-after')]).toEqual([503, '10']);
    }
    expect(await page.text()).toMatch(/back in a moment.*একটু পরেই/s);
    expect(await problem.json()).toMatchObject({ code: 'no_database' });

    await mend({ database, relay });
    await until(async () => (await get('/healthz')).ok);
    expect((await answer(server, guests[0])).status).toBe(303);
    await sendBatch();
    await until(() => invited(smtp).size === guests.length);
    for (const { child, output } of [server, worker]) expect(child.exitCode, output()).toBeNull();
  },
);

test('a process says that it is running only once it can outlive an outage', async () => {
  const { db, url } = await createDatabase();
  const waiting = sql`from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock'`;
  await db.transaction().execute(async (tx) => {
    await sql`lock table admin_user`.execute(tx);
    const server = spawnDawat(['api'], { DATABASE_URL: url, PORT: String(await freePort()) });
    await until(async () => (await sql`select ${waiting}`.execute(db)).rows.length > 0);
    await until(async () => {
      await sql`select pg_terminate_backend(pid) ${waiting}`.execute(db);
      return server.child.exitCode !== null;
    });
    expect(await server.exited).toBe(1);
    expect(server.output()).toContain('lost the connection to the database');
    expect(server.output()).not.toContain('is running');
  });
});

const CRASHES = Number(process.env.CRASHES ?? 3);

test('crashes of the database amid every kind of work end no process, and cause no 500', {
  timeout: CRASHES * 40_000,
}, async () => {
  const database = await startCrashableDatabase();
  onTestFinished(() => database.discard());
  const smtp = await startSmtpServer();
  const server = await startDawat({ ...smtp.env, SEND_RATE: '50', DATABASE_URL: database.url });
  const worker = await startWorker(server.settings);
  const { api, event, guests, sendBatch } = await addGuests(server, database.db, 50);
  const get = (path) => fetch(server.url + path, { headers: { cookie: api.cookie } });
  const ofEvent = ['dashboard', 'duplicates', 'guest-export', 'reminders', 'door/count', 'preview'];
  const paths = [
    ...ofEvent.map((name) => `/api/admin/events/${event.id}/${name}`),
    ...['messages', 'sender', 'send-batches', 'checklist'].map((name) => `/api/admin/${name}`),
    `/api/admin/guests?event_id=${event.id}&q=guest`,
    `/i/${guests[0].invitation.token}`,
    `/e/${event.slug}`,
  ];
  const requests = [...paths.map((path) => () => get(path)), () => answer(server, guests[1])];

  const statuses = new Set();
  let isOver = false;
  const traffic = requests.map(async (request) => {
    while (!isOver && server.child.exitCode === null) {
      const response = await request().catch(() => null);
      await response?.arrayBuffer();
      statuses.add(response?.status);
      await sleep(20);
    }
  });
  for (let crash = 0; crash < CRASHES && server.child.exitCode === null; crash += 1) {
    await until(() => sendBatch().catch(() => false));
    await sleep(100 + ((crash * 137) % 400));
    await database.crashAndRecover();
  }
  isOver = true;
  await Promise.all(traffic);

  for (const { child, output } of [server, worker]) expect(child.exitCode, output()).toBeNull();
  expect([...statuses].filter((status) => status !== 429).sort()).toEqual([200, 303, 503]);
});

test('300 guests answering at once, through two processes during a batch, lose no answer', {
  timeout: 120_000,
}, async () => {
  // Most of the batch waits until answers are arriving.
  let release;
  const answering = new Promise((resolve) => {
    release = resolve;
  });
  const smtp = await startSmtpServer({
    to: () => (smtp.mails.length < 20 ? undefined : answering),
  });
  const first = await startDawat({ ...smtp.env, SEND_RATE: '200' }, 'api');
  const servers = [
    first,
    await startDawat(
      { ...smtp.env, SEND_RATE: '200', DATABASE_URL: first.settings.DATABASE_URL },
      'api',
    ),
  ];
  const { guests, sendBatch } = await addGuests(first, first.db, 300);
  await sendBatch();
  await until(() => smtp.mails.length >= 20);

  const said = guests.map((_, n) => ({ party_size: 1 + (n % 4), message: `Message ${n}` }));
  const replies = guests.map((guest, n) => answer(servers[n % 2], guest, said[n]));
  await Promise.race(replies).then(() => release());
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual(guests.map(() => 303));
  await until(() => invited(smtp).size === guests.length);

  const rows = await first.db.selectFrom('invitation').selectAll().execute();
  expect(guests.map(({ id }) => rows.find(({ guest_id }) => guest_id === id))).toMatchObject(
    said.map((fields) => ({ ...fields, status: 'accepted' })),
  );
});
