import { randomUUID } from 'node:crypto';
import { createEvent, createGuest, createHousehold, startSmtpServer } from '@dawat/testing';
import { queueDueWaves, startSender } from '@dawat/worker';
import { pino } from 'pino';
import { vi } from 'vitest';
import { PUBLIC_URL, startApp } from './app.ts';
import { MESSAGES } from './batches.ts';
import { FORM } from './guest.ts';

/** In Dhaka, in 2030. */
export const at = (day, time = '10:00') => `2030-${day}T${time}+06:00`;

export const pathIn = ({ text }, under = 'i') => text.match(`${PUBLIC_URL}(/${under}/\\w+)`)[1];

/** An aunt who has been mailed one invitation to these events, given as `title: day` or their fields. */
export async function startWithInvitedAunt(days) {
  const smtp = await startSmtpServer();
  const app = await startApp({
    mail: { transport: smtp.transport, from: 'us@example.com', ratePerSecond: 1000 },
  });
  const { db, owner, anyone, clock, context, databaseUrl } = app;
  clock.set(at('01-10'));
  const aunt = await createHousehold(db, { name: 'Aunt' });
  const [events, guests] = [{}, {}];
  for (const [title_en, day] of Object.entries(days)) {
    const fields = typeof day === 'string' ? { starts_at: at(day, '19:00') } : day;
    events[title_en] = await createEvent(db, { title_en, ...fields });
    guests[title_en] = await createGuest(db, events[title_en], { household_id: aunt.id });
  }

  const jobs = () => db.selectFrom('message_job').selectAll().orderBy('created_at').execute();
  const isBusy = ({ status, run_at }) =>
    status === 'sending' || (status === 'queued' && run_at <= clock.now());
  /** The mails that leave now. */
  async function send() {
    const before = smtp.mails.length;
    if (!(await jobs()).some(isBusy)) return [];
    const sender = startSender({ ...context, databaseUrl, log: pino({ level: 'error' }) });
    await vi.waitUntil(async () => !(await jobs()).some(isBusy), 45_000).finally(sender.stop);
    return smtp.mails.slice(before);
  }
  async function plan(instant) {
    clock.set(instant);
    await Promise.all([1, 2, 3].map(() => queueDueWaves(context)));
  }
  const named = ({ text }) => Object.keys(events).filter((title) => text.includes(title));

  const event_ids = Object.values(events).map(({ id }) => id);
  const batch = { batch_id: randomUUID(), messages: MESSAGES, household_ids: [aunt.id], event_ids };
  await owner.post('/api/admin/send-batches', batch);
  const [invitation] = await send();
  const post = (url, form = {}) => anyone.post(url, `${new URLSearchParams(form)}`, FORM);
  return {
    ...{ ...app, smtp, aunt, events, guests, invitation, jobs, send, plan, named, post },
    async answer(answers, path = pathIn(invitation)) {
      const fields = Object.entries(answers).map(([title, answer]) => [
        `answer.${events[title].id}`,
        answer,
      ]);
      await post(`${path}/rsvp`, fields);
    },
    confirm() {
      clock.advanceSeconds(1);
      return send();
    },
    /** Lets the days pass, and gives each mail as its day, its hour and the events that it names. */
    async live(from, to, hours = ['10:00']) {
      const log = [];
      for (let day = new Date(`2030-${from}`); day <= new Date(`2030-${to}`); ) {
        const name = day.toISOString().slice(5, 10);
        for (const hour of hours) {
          await plan(at(name, hour));
          for (const mail of await send()) log.push(`${name} ${hour} ${named(mail).join(' ')}`);
        }
        day = new Date(day.getTime() + 86_400_000);
      }
      return log;
    },
    setWaves: (title, which, fields) =>
      db
        .updateTable('reminder_wave')
        .set(fields)
        .where((eb) => eb.and({ event_id: events[title].id, ...which }))
        .execute(),
  };
}
