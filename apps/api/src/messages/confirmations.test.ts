import { createEvent, createGuest, startSmtpServer } from '@dawat/testing';
import { enqueue, PRIORITY, startSender } from '@dawat/worker';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PUBLIC_URL, startApp } from '../testing/app.ts';
import { FORM } from '../testing/guest.ts';

const ACCEPT = { answer: 'accept' };
const DECLINE = { answer: 'decline' };
const RUMI = { name: 'Rumi', phone: '01700000111', email: 'rumi@example.com' };
const HOUR = 3600;

async function start({ guest: guestFields = {}, mail = {} } = {}) {
  const smtp = await startSmtpServer();
  const settings = { transport: smtp.transport, from: 'us@example.com', ratePerSecond: 1000 };
  const app = await startApp({ mail: { ...settings, ...mail } });
  const { db, clock, context, databaseUrl } = app;
  const event = await createEvent(db, { open_rsvp: true });
  const guest = await createGuest(db, event, guestFields);
  const path = `/i/${guest.invitation.token}`;
  onTestFinished(startSender({ ...context, databaseUrl, log: pino({ level: 'error' }) }).stop);

  const post = (url, form = {}) => app.anyone.post(url, `${new URLSearchParams(form)}`, FORM);
  const rows = (table) => db.selectFrom(table).selectAll().execute();
  const isBusy = ({ status, run_at }) =>
    status === 'sending' || (status === 'queued' && run_at <= clock.now());
  return {
    ...app,
    smtp,
    event,
    guest,
    path,
    post,
    rows,
    answer: (form, query = '') => post(`${path}/rsvp${query}`, form),
    register: (form) => post(`/e/${event.slug}/rsvp`, form),
    /** Every mail so far, once those that fall due in this time have gone. */
    async after(seconds) {
      clock.advanceSeconds(seconds);
      await sql`notify message_jobs`.execute(db);
      await vi.waitUntil(async () => !(await rows('message_job')).some(isBusy), 30_000);
      return smtp.mails;
    },
  };
}

test('a guest who accepts in quiet hours gets their answer, link and calendar file', async () => {
  const { answer, after, clock, db, guest, path, rows } = await start({
    guest: { invitation_type: 'family', max_party_size: 4 },
  });
  clock.set('2030-01-10T20:00Z');
  await answer({ ...ACCEPT, party_size: '3' });
  await db.updateTable('event').set({ venue: 'Rose Hall' }).execute();

  const [mail] = await after(1);
  expect(mail.to).toBe(guest.email);
  expect(mail.text).toMatch(/You are coming.*Rose Hall.*People coming: 3/s);
  expect(mail.html).toContain(`href="${PUBLIC_URL}${path}"`);
  expect(mail.parsed.attachments).toMatchObject([{ contentType: 'text/calendar' }]);
  expect(`${mail.parsed.attachments[0].content}`).toContain('LOCATION:Rose Hall');
  expect((await rows('invitation'))[0].opened_at).not.toBeNull();
});

test('a guest who was invited late is told that they can change their answer while they can', async () => {
  const { answer, after, clock, db, guest } = await start();
  await db.updateTable('event').set({ rsvp_deadline: '2030-01-09T00:00Z' }).execute();
  clock.set('2030-01-10T06:00Z');
  const mark = { purpose: 'invitation', channel: 'whatsapp', marked_at: clock.now() };
  await db
    .insertInto('hand_mark')
    .values({ ...mark, invitation_id: guest.invitation.id })
    .execute();
  await answer(ACCEPT);
  expect((await after(1))[0].text).toContain('you can change your answer');

  await answer(DECLINE);
  expect((await after(73 * HOUR))[1].text).toContain('Your invitation and your answer are here');
});

test('quick changes give one mail, with the last answer in its language', async () => {
  const { answer, after, path } = await start();
  await answer(ACCEPT);
  await answer(DECLINE, '?lang=bn');

  const mails = await after(HOUR);
  expect(mails).toHaveLength(1);
  expect(mails[0].text).toContain('আপনি আসতে পারছেন না');
  expect(mails[0].text).toContain(`${path}?lang=bn`);
  expect(mails[0].parsed.attachments).toEqual([]);
});

test('a repeat gives no mail, and a later cancellation gives one', async () => {
  const { answer, after, path, post } = await start();
  await Promise.all([answer(ACCEPT), answer(ACCEPT)]);
  await after(1);
  await answer(ACCEPT);
  expect(await after(1)).toHaveLength(1);

  await Promise.all([post(`${path}/cancel`), post(`${path}/cancel`)]);
  const subjects = (await after(1)).map(({ subject }) => subject.split(':')[0]);
  expect(subjects).toEqual(['You are coming', 'You are not coming']);
});

test('flipping an answer all day gives a few mails, and the last tells the last answer', async () => {
  const { answer, after } = await start();
  for (let flip = 0; flip < 24; flip += 1) {
    await answer(flip % 2 ? DECLINE : ACCEPT);
    await after(HOUR);
  }
  const mails = await after(6 * HOUR);
  expect(mails.length).toBeLessThanOrEqual(10);
  expect(mails.at(-1).subject).toContain('not coming');
});

test('self-registered guests with one mailbox share one pace', async () => {
  const { register, after } = await start();
  for (const tag of 'abc') await register({ ...RUMI, email: `rumi+${tag}@example.com` });
  expect(await after(1)).toHaveLength(2);
  expect(await after(60)).toHaveLength(3);
});

test('an open form sent again gives a mail only if it was corrected', async () => {
  const { register, after, anyone, event } = await start();
  const [, form_key] = (await anyone.get(`/e/${event.slug}`)).body.match(/"form_key" value="(\w+)/);
  for (const email of [RUMI.email, RUMI.email, 'akter@example.com']) {
    await register({ ...RUMI, form_key, email });
    await after(1);
  }
  expect((await after(HOUR)).map(({ to }) => to)).toEqual([RUMI.email, 'akter@example.com']);
});

test('a guest who unsubscribed gets no confirmation', async () => {
  const { answer, after, post, rows } = await start();
  await answer(ACCEPT);
  await after(1);
  await post(`/u/${(await rows('unsubscribe_token'))[0].token}`);
  await answer(DECLINE);
  expect(await rows('message_job')).toHaveLength(1);
});

test('without a transport, a confirmation goes to the outbox', async () => {
  const { answer, after, rows, guest } = await start({ mail: { transport: null } });
  await answer(ACCEPT);
  expect(await after(1)).toEqual([]);
  expect(await rows('outbox_mail')).toMatchObject([{ to_address: guest.email }]);
});

test('a confirmation leaves within two seconds in the middle of a 1,500-mail batch', async () => {
  const ratePerSecond = 10;
  const { answer, db, clock, event, guest, smtp } = await start({ mail: { ratePerSecond } });
  const { id, invitation } = await createGuest(db, event);
  const jobs = Array.from({ length: 1500 }, (_, n) => ({
    idempotencyKey: `${n}`,
    locale: 'en',
    ...{ eventId: event.id, guestIds: [id], token: invitation.token },
    subject: 'Invitation',
    body: 'Do come.',
  }));
  const send = { kind: 'invitation', priority: PRIORITY.batch };
  await enqueue(db, { ...send, rehearsal: false, overrideQuietHours: false }, jobs, clock.now());
  await smtp.received(5);

  await answer(ACCEPT);
  // One second is spent on the clock, which leaves one second's mails to pass it.
  clock.advanceSeconds(1);
  const before = smtp.mails.length;
  const place = () => smtp.mails.findIndex(({ to }) => to === guest.email);
  await vi.waitUntil(() => place() >= 0, 30_000);
  expect(place() - before).toBeLessThanOrEqual(ratePerSecond);
});
