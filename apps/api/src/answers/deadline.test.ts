import { createJob } from '@dawat/testing';
import { expect, test } from 'vitest';
import { FORM, startWithGuest } from '../testing/guest.ts';

// The event starts on 14 February at 7:30 pm in Dhaka.
const DEADLINE = '2030-02-05T06:00:00Z';
const LATE = '2030-02-06T04:00:00Z';

async function start(event = { rsvp_deadline: DEADLINE }) {
  const app = await startWithGuest({ event });
  const { db, clock, anyone, path } = app;
  const invitation_id = app.guest.invitation.id;
  return {
    ...app,
    mail: (finished_at, fields = {}) =>
      createJob(db, [app.guest], {
        status: 'sent',
        created_at: clock.now(),
        finished_at,
        ...fields,
      }),
    mark: (marked_at, purpose = 'invitation') =>
      db
        .insertInto('hand_mark')
        .values({ invitation_id, purpose, channel: 'whatsapp', marked_at })
        .execute(),
    async expectToCloseAt(instant) {
      clock.set(Date.parse(instant) - 1);
      expect((await anyone.post(`${path}/rsvp`, 'answer=accept', FORM)).status).toBe(303);
      clock.set(instant);
      expect((await anyone.post(`${path}/rsvp`, 'answer=decline', FORM)).status).toBe(409);
      expect(await app.read()).toContain('Answers have closed');
    },
  };
}

test.each(['mail', 'mark'])(
  'a guest invited late by %s has three days, and their page gives that date',
  async (way) => {
    const app = await start({ rsvp_deadline: DEADLINE, open_rsvp: true });
    await app[way](LATE);
    app.clock.set(LATE);
    expect(await app.read()).toMatch(/answer by Saturday,? 9 February 2030, 10:00 am/);
    expect(await app.read(`${app.path}?lang=bn`)).toContain('শনিবার, ৯ ');
    expect(await app.read(app.publicPath)).toContain('Answers have closed');
    await app.expectToCloseAt('2030-02-09T04:00:00Z');
  },
);

test('a guest invited a day before the deadline has three days too', async () => {
  const { mail, expectToCloseAt } = await start();
  await mail('2030-02-04T06:00:00Z');
  await expectToCloseAt('2030-02-07T06:00:00Z');
});

test('the three days end when the event starts', async () => {
  const { mail, read, clock, expectToCloseAt } = await start();
  clock.set('2030-02-13T06:00:00Z');
  await mail(clock.now());
  expect(await read()).toContain('14 February 2030, 7:30 pm.');
  await expectToCloseAt('2030-02-14T13:30:00Z');
});

test('an invitation that is sent again opens the form again', async () => {
  const { mail, mark, expectToCloseAt } = await start();
  await mark('2030-01-11T06:00:00Z');
  await mail('2030-01-12T06:00:00Z');
  await expectToCloseAt(DEADLINE);
  await mail(LATE, { status: 'delivered' });
  await expectToCloseAt('2030-02-09T04:00:00Z');
});

test('what invited nobody adds no time', async () => {
  const { mail, mark, expectToCloseAt } = await start();
  await mail(LATE, { rehearsal: true });
  await mail(LATE, { kind: 'nudge' });
  await mail(LATE, { token: null });
  for (const status of ['bounced', 'failed', 'skipped']) await mail(LATE, { status });
  await mark(LATE, 'chase');
  await expectToCloseAt(DEADLINE);
});

test('a deadline on the day of the event ends at its start, on both pages', async () => {
  const event = { rsvp_deadline: '2030-02-14T17:59:59.999Z', open_rsvp: true };
  const { anyone, read, path, publicPath, expectToCloseAt } = await start(event);
  for (const page of [path, publicPath]) {
    expect(await read(page)).toContain('14 February 2030, 7:30 pm.');
  }
  await expectToCloseAt('2030-02-14T13:30:00Z');
  const form = 'name=Rahim&phone=01712345678';
  expect((await anyone.post(`${publicPath}/rsvp`, form, FORM)).status).toBe(409);
});
