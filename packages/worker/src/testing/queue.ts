import { connectForQueue } from '@dawat/db';
import {
  createDatabase,
  createEvent,
  createGuest,
  createJob,
  createWedding,
  testClock,
} from '@dawat/testing';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, vi } from 'vitest';
import { claimRealJobs } from '../queue/claim.ts';
import { startSender } from '../sender/start-sender.ts';

export const PUBLIC_URL = 'https://dawat.example';

export const until = (check) => vi.waitUntil(check, { timeout: 45_000, interval: 20 });

/** The ids of the jobs that a claim takes when the rate holds nothing back. */
export async function claimWithoutRate({ db, clock }, request) {
  const pace = { spacingMs: 0.001, aheadMs: 1000 };
  return (await claimRealJobs(db, { pace, now: clock.now(), ...request })).jobIds;
}

/** A wedding with one event, and ways to queue mail, start senders and watch jobs. */
export async function setUpQueue({ wedding = {}, event: eventFields = {} } = {}) {
  const { db, url } = await createDatabase();
  await createWedding(db, wedding);
  const event = await createEvent(db, eventFields);
  const queueDb = connectForQueue(url);
  onTestFinished(() => queueDb.destroy());
  const clock = testClock();
  const logged = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const context = (transport, mail = {}) => ({
    db: queueDb,
    databaseUrl: url,
    clock,
    log,
    publicUrl: PUBLIC_URL,
    mail: { transport, from: 'wedding@example.com', ratePerSecond: 1000, concurrency: 4, ...mail },
  });
  const wake = () => sql`notify message_jobs`.execute(db);
  const read = ({ id }) =>
    db.selectFrom('message_job').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

  /** For a new guest with these fields, or `to` one that exists. */
  async function queue({ guest: guestFields = {}, to, ...fields } = {}) {
    const guest = to ?? (await createGuest(db, event, guestFields));
    const link = `${PUBLIC_URL}/i/${guest.invitation.token}`;
    const { id } = await createJob(db, fields.kind === 'test' ? [] : [guest], {
      event_id: event.id,
      subject: 'Our Walima',
      body_text: `Dear ${guest.name},\n${link}`,
      run_at: clock.now(),
      created_at: clock.now(),
      ...fields,
    });
    return { id, guest, link };
  }

  return {
    db,
    url,
    event,
    clock,
    logged,
    context,
    queue,
    read,
    queueMany: (count, fields = {}) =>
      Promise.all(Array.from({ length: count }, () => queue(fields))),
    change: (table, { id }, fields) =>
      db.updateTable(table).set(fields).where('id', '=', id).execute(),
    senderRow: () => db.selectFrom('sender').selectAll().executeTakeFirstOrThrow(),
    start(server, mail = {}, overrides = {}) {
      const sender = startSender({ ...context(server?.transport ?? null, mail), ...overrides });
      onTestFinished(sender.stop);
      return sender;
    },
    advanceSeconds(seconds) {
      clock.advanceSeconds(seconds);
      return wake();
    },
    /** The job's row, once it has these values. */
    reaches: (job, fields) =>
      vi.waitFor(
        async () => {
          const row = await read(job);
          expect(row).toMatchObject(fields);
          return row;
        },
        { timeout: 45_000, interval: 20 },
      ),
  };
}
