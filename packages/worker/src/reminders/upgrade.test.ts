import { migrateUp } from '@dawat/db';
import { createDatabase, createEarlyGuest, createEvent, testClock } from '@dawat/testing';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { startSender } from '../sender/start-sender.ts';
import { PUBLIC_URL, until } from '../testing/queue.ts';
import { queueDueWaves } from './queue-waves.ts';

const QUEUED_AT = '2030-02-07T10:00+06:00';

test('a wave that was half sent before the upgrade reaches the rest, once', async () => {
  const { db, url } = await createDatabase({ empty: true });
  await migrateUp(db, '029_search_in_memory');
  const event = await createEvent(db);
  const wave = { event_id: event.id, kind: 'reminder', rehearsal: true };
  const run = await db
    .insertInto('wave_run')
    .values({ ...wave, days_before: 7, for_date: '2030-02-14', queued_at: QUEUED_AT })
    .returning('id')
    .executeTakeFirst();
  for (const status of ['sent', 'queued']) {
    const { invitation } = await createEarlyGuest(db, event, {
      name: status,
      invitation: { status: 'accepted', party_size: 1 },
    });
    await db
      .insertInto('message_job')
      .values({
        ...{ ...wave, status, wave_run_id: run.id, invitation_id: invitation.id },
        ...{ idempotency_key: status, audience: 'accepted', priority: 50, locale: 'en' },
        ...{ run_at: QUEUED_AT, created_at: QUEUED_AT },
      })
      .execute();
  }
  await migrateUp(db);

  const clock = testClock();
  clock.set('2030-02-08T10:00+06:00');
  const mail = { transport: null, ratePerSecond: 1000, concurrency: 1 };
  const log = pino({ level: 'error' });
  const context = { db, databaseUrl: url, clock, mail, log, publicUrl: PUBLIC_URL };
  await queueDueWaves(context);
  onTestFinished(startSender(context).stop);
  const mails = () => db.selectFrom('guest_mail').select(['status', 'wave_run_id']).execute();
  await until(async () => (await mails()).every(({ status }) => status === 'sent'));
  expect(await mails()).toEqual(Array(2).fill({ status: 'sent', wave_run_id: run.id }));
  expect(await db.selectFrom('outbox_mail').select(['to_name', 'text']).execute()).toEqual([
    { to_name: 'queued', text: expect.stringMatching(/Walima.*\/i\/\w+/s) },
  ]);
});
