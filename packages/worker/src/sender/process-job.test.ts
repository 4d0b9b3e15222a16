import { randomUUID } from 'node:crypto';
import { startSmtpServer } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { reconsiderQuietHours } from '../queue/quiet-hours.ts';
import { setUpQueue } from '../testing/queue.ts';

const NIGHT_IN_DHAKA = '2030-01-10T17:00:00Z';

const suppress = ({ db, event }, { email }, reason) =>
  sql`insert into suppression (wedding_id, address_hash, reason, event_id, created_at)
    select id, address_hash(address_key, ${email}), ${reason},
      ${reason === 'opt_out' ? event.id : null}, now() from wedding`.execute(db);

test("a mail has its stored text, the host's Reply-To, and a way to unsubscribe", async () => {
  const q = await setUpQueue({ wedding: { host_email: 'host@example.com' } });
  const smtp = await startSmtpServer();
  const job = await q.queue();
  q.start(smtp);

  await q.reaches(job, { status: 'sent', attempts: 1, reason: null, finished_at: q.clock.now() });
  const [mail] = smtp.mails;
  const { token } = await q.db.selectFrom('unsubscribe_token').selectAll().executeTakeFirst();
  const way = `https://dawat.example/u/${token}`;
  expect(mail).toMatchObject({ to: job.guest.email, subject: 'Our Walima' });
  expect(mail.text).toContain(`Dear ${job.guest.name},\n${job.link}`);
  expect(mail.text).toContain(way);
  expect(mail.html).toContain(`href="${job.link}"`);
  expect(mail.header('list-unsubscribe')).toBe(`<${way}>`);
  expect(mail.header('list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
  expect(mail.header('reply-to')).toBe('host@example.com');
  expect(mail.parsed.from.value).toEqual([
    { name: 'Nusrat & Tanvir', address: 'wedding@example.com' },
  ]);
});

test('guests who share an address each get a mail, with one unsubscribe link', async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer();
  await q.queueMany(6, { guest: { email: 'family@example.com' } });
  q.start(smtp);
  const mails = await smtp.received(6);
  expect(new Set(mails.map((mail) => mail.header('list-unsubscribe'))).size).toBe(1);
});

test('what changed since recording decides who is skipped, and why', async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer();
  const now = q.clock.now();
  const batch = { id: randomUUID(), event_id: q.event.id, request_hash: Buffer.of(1) };
  await q.db
    .insertInto('send_batch')
    .values({ ...batch, rehearsal: false, created_at: now, stopped_at: now })
    .execute();
  const accepted = { invitation: { status: 'accepted', party_size: 1 } };
  const cancelled = { invitation: { status: 'cancelled' } };
  const skipped = {
    no_address: await q.queue({ guest: { email: null } }),
    opted_out: await q.queue(),
    hard_bounce: await q.queue(),
    guest_deleted: await q.queue(),
    link_replaced: await q.queue({ token: null }),
    batch_stopped: await q.queue({ batch_id: batch.id }),
    already_answered: await q.queue({ audience: 'unanswered', guest: accepted }),
    not_coming: await q.queue({ audience: 'accepted', guest: cancelled }),
  };
  await suppress(q, skipped.opted_out.guest, 'opt_out');
  await suppress(q, skipped.hard_bounce.guest, 'hard_bounce');
  await q.db.deleteFrom('place').where('id', '=', skipped.guest_deleted.guest.id).execute();
  const sent = [
    await q.queue({ audience: 'unanswered' }),
    await q.queue({ audience: 'accepted', guest: accepted }),
    await q.queue({ guest: cancelled }),
  ];
  q.start(smtp);

  for (const [reason, job] of Object.entries(skipped)) {
    await q.reaches(job, { status: 'skipped', reason, attempts: 0 });
  }
  for (const job of sent) await q.reaches(job, { status: 'sent' });
  expect(smtp.mails).toHaveLength(sent.length);
});

test('a corrected address gets the mail, though the old one bounced', async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer();
  const { guest } = await q.queue();
  await suppress(q, guest, 'hard_bounce');
  await q.change('household', { id: guest.household_id }, { email: 'right@example.com' });
  q.start(smtp);
  expect(await smtp.received(1)).toMatchObject([{ to: 'right@example.com' }]);
});

test('a called-off event sends no invitation, but does send the news', async () => {
  const q = await setUpQueue({ event: { called_off_at: '2030-01-09T00:00:00Z' } });
  const [invitation, news] = [await q.queue(), await q.queue({ kind: 'change' })];
  q.start(await startSmtpServer());
  await q.reaches(invitation, { status: 'skipped', reason: 'event_called_off' });
  await q.reaches(news, { status: 'sent' });
});

test('quiet hours hold mail until they end, unless it carries the override', async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer();
  q.clock.set(NIGHT_IN_DHAKA);
  const held = await q.queueMany(30);
  const urgent = await q.queue({ override_quiet_hours: true, priority: 20 });
  q.start(smtp);

  await q.reaches(urgent, { status: 'sent' });
  const run_at = new Date('2030-01-11T02:00:00Z');
  for (const job of held) await q.reaches(job, { reason: 'quiet_hours', run_at, attempts: 0 });
  expect(smtp.mails).toHaveLength(1);
  await q.advanceSeconds(9 * 3600);
  expect(await smtp.received(31)).toHaveLength(31);
});

test('held mail goes once quiet hours are switched off', async () => {
  const q = await setUpQueue();
  q.clock.set(NIGHT_IN_DHAKA);
  const job = await q.queue();
  q.start(await startSmtpServer());
  await q.reaches(job, { reason: 'quiet_hours' });

  await q.db.updateTable('wedding').set({ quiet_hours_start: '08:00' }).execute();
  await reconsiderQuietHours(q.db, q.clock.now());
  await q.reaches(job, { status: 'sent' });
});

test("quiet hours are on the event's own clocks", async () => {
  const q = await setUpQueue({ event: { time_zone: 'Europe/London' } });
  q.clock.set(NIGHT_IN_DHAKA);
  const job = await q.queue();
  q.start(await startSmtpServer());
  await q.reaches(job, { status: 'sent' });
});

test('a test mail goes to the admin who asked for it', async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer();
  const admin = { id: randomUUID(), email: 'owner@example.com', password_hash: 'x', role: 'owner' };
  await q.db.insertInto('admin_user').values(admin).execute();
  await q.queue({ kind: 'test', admin_user_id: admin.id });
  q.start(smtp);
  expect(await smtp.received(1)).toMatchObject([{ to: admin.email }]);
});

test('a job that cannot be written waits, and holds up no other', async () => {
  const q = await setUpQueue();
  const [broken, sound] = [await q.queue({ body_text: null, priority: 0 }), await q.queue()];
  q.start(await startSmtpServer(), { concurrency: 1 });
  await q.reaches(broken, { status: 'queued', reason: 'internal_error', attempts: 1 });
  await q.reaches(sound, { status: 'sent' });
});

test('a rehearsal goes to the outbox, and never out or against the rate', async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer();
  const job = await q.queue({ rehearsal: true });
  q.start(smtp);

  await q.reaches(job, { status: 'sent' });
  expect(await q.db.selectFrom('outbox_mail').selectAll().execute()).toMatchObject([
    { job_id: job.id, to_address: job.guest.email, text: expect.stringContaining(job.link) },
  ]);
  expect(smtp.stats.connections).toBe(0);
  expect(await q.senderRow()).toMatchObject({ starts: 0 });
});

test('a real job waits while no transport is set', async () => {
  const q = await setUpQueue();
  const [real, rehearsed] = [await q.queue({ priority: 0 }), await q.queue({ rehearsal: true })];
  const sender = q.start(null);
  await q.reaches(rehearsed, { status: 'sent' });
  await sender.stop();
  expect(await q.read(real)).toMatchObject({ status: 'queued', attempts: 0 });
});

test('mail that was in hand when a change stopped the rest does not go later', async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer();
  const old = await q.queue();
  q.clock.advanceSeconds(60);
  await sql`update event set calendar_sequence = 1;
    insert into event_change
      (event_id, first_version, last_version, changed_at, old_details, was_announced, stopped_mail)
    select id, 0, 0, now(), '{}', true, true from event`.execute(q.db);
  const fresh = await q.queue();
  q.start(smtp);

  await q.reaches(old, { status: 'skipped', reason: 'event_changed' });
  await q.reaches(fresh, { status: 'sent' });
});
