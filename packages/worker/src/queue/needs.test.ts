import { randomUUID } from 'node:crypto';
import { createEvent, startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { PRIORITY } from '../enqueue.ts';
import { claimWithoutRate, setUpQueue } from '../testing/queue.ts';
import { readDailyAllowance } from './daily-cap.ts';
import { pauseSender } from './pause.ts';

// It is noon on 10 January in Dhaka, and the queue's own event is on 14 February.
const TOMORROW = '2030-01-11T19:00+06:00';
const DAY_SECONDS = 24 * 60 * 60;

async function setUp(event = {}) {
  const q = await setUpQueue({ event });
  return {
    ...q,
    queueFor: (of, kind) => q.queue({ priority: PRIORITY.batch, event_id: of.id, kind }),
    async moveFrom({ id }, starts_at) {
      await q.db.updateTable('event').set({ calendar_sequence: 1 }).where('id', '=', id).execute();
      await q.db
        .insertInto('event_change')
        .values({
          event_id: id,
          first_version: 0,
          last_version: 0,
          changed_at: '2030-01-09',
          old_details: { starts_at },
          was_announced: true,
          stopped_mail: true,
        })
        .execute();
    },
  };
}

test('mail goes by when it is needed, whatever was queued first', async () => {
  const q = await setUp({ rsvp_deadline: '2030-01-10T15:00+06:00' });
  const near = await createEvent(q.db, { starts_at: TOMORROW });
  const nextWeek = await createEvent(q.db, { starts_at: '2030-01-17T19:00+06:00' });
  const postponed = await createEvent(q.db, { starts_at: '2030-06-01T19:00+06:00' });
  await q.moveFrom(postponed, '2030-01-11T10:00+06:00');
  const lastToFirst = [];
  for (const [event, kind] of [
    [near, 'thanks'],
    [q.event, 'change'],
    [nextWeek, 'reminder'],
    // Its deadline is sooner, but a late invitation brings three days of its own.
    [q.event, 'invitation'],
    [near, 'change'],
    [postponed, 'change'],
  ]) {
    lastToFirst.push((await q.queueFor(event, kind)).id);
    q.clock.advanceSeconds(1);
  }
  lastToFirst.push((await q.queue({ kind: 'confirmation' })).id);

  const order = [];
  for (const _ of lastToFirst) order.push(...(await claimWithoutRate(q, { limit: 1 })));
  expect(order).toEqual(lastToFirst.toReversed());
});

test('news of a change may use the reserved tenth, and other batches may not', async () => {
  const q = await setUp();
  await q.queueMany(30, { priority: PRIORITY.batch });
  expect(await claimWithoutRate(q, { limit: 30, dailyCap: 20 })).toHaveLength(18);
  const near = await createEvent(q.db, { starts_at: TOMORROW });
  await q.queueFor(near, 'reminder');
  const news = await q.queueFor(near, 'change');
  expect(await claimWithoutRate(q, { limit: 30, dailyCap: 20 })).toEqual([news.id]);
});

test.each(['change', 'confirmation'])('a %s held up past its event does not go', async (kind) => {
  const q = await setUp({ starts_at: TOMORROW, ends_at: '2030-01-11T21:00+06:00' });
  const [inTime, late] = [
    await q.queue({ kind }),
    await q.queue({ kind, run_at: '2030-01-11T21:00+06:00' }),
  ];
  q.clock.set('2030-01-11T20:59+06:00');
  q.start(await startSmtpServer());
  await q.reaches(inTime, { status: 'sent' });
  await q.advanceSeconds(60);
  await q.reaches(late, { status: 'skipped', reason: 'held_too_long' });
});

test('news that an event was brought forward is of use until the date that guests were told', async () => {
  const q = await setUp({ starts_at: TOMORROW });
  await q.moveFrom(q.event, '2030-01-20T19:00+06:00');
  const job = await q.queueFor(q.event, 'change');
  q.clock.advanceSeconds(3 * DAY_SECONDS);
  q.start(await startSmtpServer());
  await q.reaches(job, { status: 'sent' });
});

test("no follow-up leads to a closed form, and a late invitation's form is still open", async () => {
  const q = await setUp({ rsvp_deadline: '2030-01-10T12:30+06:00' });
  const invitedAt = (finished_at) => q.queue({ status: 'sent', finished_at });
  const nudge = ({ guest }) => q.queue({ kind: 'nudge', to: guest });
  const closing = await nudge(await invitedAt('2030-01-01T12:00+06:00'));
  const open = await nudge(await invitedAt('2030-01-09T12:00+06:00'));
  q.start(await startSmtpServer());
  await q.reaches(closing, { status: 'skipped', reason: 'answers_closed' });
  await q.reaches(open, { status: 'sent' });
});

test('what was put off while the clock ran 30 days ahead waits a day at most', async () => {
  const q = await setUp({ starts_at: '2030-06-01T19:00+06:00' });
  const before = await q.queue();
  q.clock.advanceSeconds(30 * DAY_SECONDS);
  const during = await q.queue();
  await q.change('message_job', before, { reason: 'quiet_hours', run_at: q.clock.now() });
  await pauseSender(q.db, 'quota', q.clock.now());
  const counts_until = new Date(q.clock.now().getTime() + DAY_SECONDS * 1000);
  const counted = { claim_id: randomUUID(), job_id: randomUUID(), counts_until };
  await q.db.insertInto('daily_mail').values(counted).execute();
  const smtp = await startSmtpServer();
  q.start(smtp, { dailyCap: 2 });

  q.clock.advanceSeconds(-30 * DAY_SECONDS);
  await smtp.received(1);
  const { countedUntil } = await readDailyAllowance(q.db, { dailyCap: 2 }, q.clock.now());
  expect(countedUntil).toHaveLength(2);
  await q.advanceSeconds(DAY_SECONDS + 60);
  for (const job of [before, during]) await q.reaches(job, { status: 'sent' });
});
