import { createEvent, createGuest } from '@dawat/testing';
import { endLinks } from '@dawat/worker';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { at, pathIn, startWithInvitedAunt } from '../../testing/household-mail.ts';
import { describePlan } from './describe-plan.ts';

const DAYS = { Holud: '02-10', Akd: '02-13', Walima: '02-16' };
const ALL = { Holud: 'accept', Akd: 'accept', Walima: 'accept' };
const COMING = { invitation: { status: 'accepted', party_size: 1 } };

async function start(days = DAYS, answers = ALL) {
  const app = await startWithInvitedAunt(days);
  await app.answer(answers);
  await app.confirm();
  const actor = { role: 'owner' };
  const weekOf = async (title) =>
    (await describePlan(app.context, actor, app.events[title].id)).waves.find(
      ({ days_before }) => days_before === 7,
    );
  return { ...app, weekOf };
}

test('a household that accepts three events gets six mails', async () => {
  const { live, smtp } = await start();
  expect(await live('02-01', '02-17')).toEqual([
    '02-03 10:00 Holud Akd Walima',
    '02-09 10:00 Holud',
    '02-12 10:00 Akd',
    '02-15 10:00 Walima',
  ]);
  expect(smtp.mails).toHaveLength(6);
});

test('the plan says who will get a wave early, and then who did', async () => {
  const { db, events, live, weekOf } = await start();
  await createGuest(db, events.Walima, COMING);
  const guests = { on_time: 0, early: 0, had_early: 0, spared: 0 };
  expect(await weekOf('Walima')).toMatchObject({
    mails: null,
    guests: { ...guests, on_time: 1, early: 1 },
  });
  await live('02-03', '02-03');
  expect(await weekOf('Walima')).toMatchObject({
    state: 'planned',
    mails: { sent: 1 },
    guests: { ...guests, on_time: 1, had_early: 1 },
  });
  expect(await live('02-09', '02-09')).toEqual(
    expect.arrayContaining(['02-09 10:00 Holud', '02-09 10:00 Walima']),
  );
  expect(await weekOf('Walima')).toMatchObject({
    state: 'gone',
    mails: { sent: 2, waiting: 0, not_sent: 0 },
    guests: { ...guests, had_early: 1 },
  });
});

test('two events on one day share their eve', async () => {
  const { live } = await start({ ...DAYS, Walima: { starts_at: at('02-13', '21:00') } });
  expect(await live('02-12', '02-13')).toEqual(['02-12 10:00 Akd Walima']);
});

test("a reminder and a follow-up on one day go as one at the earlier time, and others' at their own", async () => {
  const { db, events, live, setWaves, smtp } = await start(
    { Holud: '02-10', Akd: '02-12' },
    { Holud: 'accept' },
  );
  await createGuest(db, events.Holud, COMING);
  await setWaves('Holud', { days_before: 7 }, { is_on: false });
  await setWaves('Holud', { days_before: 1 }, { time_of_day: '18:00' });
  await setWaves('Akd', { kind: 'nudge' }, { is_on: true });
  expect(await live('02-09', '02-10', ['10:00', '18:00'])).toEqual([
    '02-09 10:00 Holud Akd',
    '02-09 18:00 Holud',
  ]);
  expect(smtp.mails[2].text).toMatch(/drawing near.*Holud.*not had your answer.*Akd/s);
});

test('accepting a further event brings its eve, and no second week-before reminder', async () => {
  const { live, answer, confirm, weekOf } = await start(DAYS, { Holud: 'accept', Akd: 'decline' });
  expect(await live('02-03', '02-04')).toEqual(['02-03 10:00 Holud']);
  await answer({ Walima: 'accept' });
  await confirm();
  expect((await weekOf('Walima')).guests).toMatchObject({ on_time: 0, spared: 1 });
  expect(await live('02-05', '02-16')).toEqual(['02-09 10:00 Holud', '02-15 10:00 Walima']);
  expect(await weekOf('Walima')).toMatchObject({ state: 'gone', guests: { spared: 1 } });
});

test("an engagement months before does not use up the wedding's week-before reminder", async () => {
  const { live } = await start(
    { Engagement: '02-10', Akd: '05-13', Walima: '05-16' },
    { Engagement: 'accept', Akd: 'accept', Walima: 'accept' },
  );
  expect(await live('02-03', '02-03')).toEqual(['02-03 10:00 Engagement']);
  expect(await live('05-06', '05-10')).toEqual(['05-06 10:00 Akd Walima']);
});

test('an event that moves after the week-before reminder has its own for the new date', async () => {
  const { db, events, live } = await start();
  await live('02-03', '02-03');
  const starts_at = at('02-14', '19:00');
  await db.updateTable('event').set({ starts_at }).where('id', '=', events.Akd.id).execute();
  expect(await live('02-06', '02-08')).toEqual(['02-07 10:00 Akd']);
});

const setHolud = (fields) => (app) =>
  app.db.updateTable('event').set(fields).where('id', '=', app.events.Holud.id).execute();

test.each([
  ['event_called_off', setHolud({ called_off_at: at('02-03') })],
  ['not_coming', (app) => app.answer({ Holud: 'decline' })],
  ['opted_out', (app) => app.post(`${pathIn(app.invitation, 'u')}?about=${app.events.Holud.id}`)],
  ['wave_stopped', (app) => app.setWaves('Holud', {}, { is_on: false })],
  ['wave_moved', setHolud({ starts_at: at('03-20') })],
])('an event drops out of a waiting mail (%s), and the rest goes', async (reason, happen) => {
  const app = await start();
  await app.plan(at('02-03'));
  await happen(app);
  expect((await app.send()).map(app.named)).toEqual([['Akd', 'Walima']]);
  expect((await app.jobs()).filter(({ status }) => status === 'skipped')).toMatchObject([
    { reason, event_id: app.events.Holud.id },
  ]);
  await app.confirm();
  expect(await app.live('02-04', '02-08')).toEqual([]);
});

test('a wave that is switched on again reaches the household that it missed, once', async () => {
  const { plan, send, live, setWaves } = await start();
  await plan(at('02-03'));
  await setWaves('Holud', { kind: 'reminder' }, { is_on: false });
  await send();
  await setWaves('Holud', { kind: 'reminder' }, { is_on: true });
  expect(await live('02-04', '02-08')).toEqual(['02-04 10:00 Holud']);
});

test('mail that is held up joins the next, and names each event once', async () => {
  const { plan, send, named } = await start();
  await plan(at('02-03'));
  await plan(at('02-09'));
  expect((await send()).map(named)).toEqual([['Holud', 'Akd', 'Walima']]);
});

test.each([false, true])(
  'its link opens all that it names, and no event that was never sent (link ended: %s)',
  async (isEnded) => {
    const { db, aunt, anyone, clock, plan, send } = await start();
    const hidden = await createEvent(db, { title_en: 'Mehedi', starts_at: at('02-06', '19:00') });
    await createGuest(db, hidden, { household_id: aunt.id });
    await db
      .updateTable('reminder_wave')
      .set({ is_on: true })
      .where('event_id', '=', hidden.id)
      .execute();
    await plan(at('02-03'));
    if (isEnded) await endLinks(db, sql`true`, 'merge', clock.now());
    const [mail, ...others] = await send();
    const { body } = await anyone.get(pathIn(mail));
    expect(body).toMatch(/Holud.*Akd.*Walima/s);
    expect(others).toEqual([]);
    expect(body + mail.text).not.toContain('Mehedi');
  },
);
