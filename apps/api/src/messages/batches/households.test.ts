import { randomUUID } from 'node:crypto';
import { createEvent, createGuest, createHousehold, startSmtpServer } from '@dawat/testing';
import { startSender } from '@dawat/worker';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startApp } from '../../testing/app.ts';
import { MESSAGES, pane } from '../../testing/batches.ts';

const BATCHES = '/api/admin/send-batches';
const FAMILY = { invitation_type: 'family', max_party_size: 4 };

/** An aunt at all three events, and a colleague at the last. */
async function start() {
  const smtp = await startSmtpServer();
  const app = await startApp({
    mail: { transport: smtp.transport, from: 'us@example.com', ratePerSecond: 1000 },
  });
  const { db, owner, context, databaseUrl } = app;
  const on = (day, title_en, host_name_1) =>
    createEvent(db, { title_en, host_name_1, starts_at: `2030-02-${day}T13:00Z` });
  const walima = await on(14, 'Walima', 'Host of the groom');
  const holud = await on(10, 'Holud', 'Host of the bride');
  const akd = await on(12, 'Akd', 'Both hosts');
  const first = await createGuest(db, holud, { name: 'Aunt', ...FAMILY });
  const same = { household_id: first.household_id, ...FAMILY };
  const aunt = [first, await createGuest(db, akd, same), await createGuest(db, walima, same)];
  const colleague = await createGuest(db, walima, { name: 'Colleague' });
  const selection = {
    household_ids: [first.household_id, colleague.household_id],
    event_ids: [walima.id, holud.id, akd.id],
  };
  const batch_id = randomUUID();
  const progress = async (id = batch_id) => (await owner.get(`${BATCHES}/${id}`)).body;
  let sender;
  return {
    ...{ ...app, holud, akd, walima, aunt, colleague, selection, batch_id, progress, smtp },
    rows: (table) => db.selectFrom(table).selectAll().execute(),
    compose: (changes) => owner.post(`${BATCHES}/compose`, { ...selection, ...changes }),
    send: (changes, as = owner) =>
      as.post(BATCHES, { batch_id, messages: MESSAGES, ...selection, ...changes }),
    deliveries: async () =>
      (await owner.get(`/api/admin/households/${first.household_id}`)).body.guests.map(
        ({ delivery }) => delivery,
      ),
    optOut: (event) =>
      sql`
      insert into suppression (wedding_id, address_hash, reason, event_id, created_at)
      select id, address_hash(address_key, ${first.email}), 'opt_out', ${event.id}, now() from wedding
    `.execute(db),
    /** The texts that each name has had, once the batch is done. */
    async deliver(id) {
      sender ??= startSender({ ...context, databaseUrl, log: pino({ level: 'error' }) });
      onTestFinished(sender.stop);
      await vi.waitUntil(async () => (await progress(id)).done, 30_000);
      const textsFor = ({ email }) =>
        smtp.mails.filter((mail) => mail.to.includes(email)).map(({ text }) => text);
      return { aunt: textsFor(first), colleague: textsFor(colleague) };
    },
  };
}

test('a household gets one mail that lists its own events with their hosts, and invites it to each', async () => {
  const { owner, send, deliver, deliveries, rows, aunt, batch_id, selection } = await start();
  const [{ household_id }] = aunt;
  const trial = { household_id, event_ids: selection.event_ids, message: pane('en family') };
  const preview = (await owner.post(`${BATCHES}/preview`, trial)).body;
  for (const answer of [await send(), await send({ event_ids: selection.event_ids.toReversed() })])
    expect(answer).toMatchObject({ status: 202, body: { queued: 2, unlisted: 0, missing: 0 } });
  expect(await deliveries()).toEqual(Array(3).fill('waiting'));

  const mails = await deliver();
  expect(mails.aunt).toEqual([
    expect.stringMatching(/Holud.*Host of the bride.*Akd.*Both hosts.*Walima.*Host of the groom/s),
  ]);
  expect(mails.colleague).toEqual([expect.stringContaining('Walima')]);
  expect(mails.colleague[0]).not.toMatch(/Holud|Akd/);
  expect(await deliveries()).toEqual(Array(3).fill('invited'));

  const key = `${household_id}:batch-${batch_id}:email`;
  const job = (await rows('message_job')).find(({ idempotency_key }) => idempotency_key === key);
  expect(preview.text).toContain(job.body_text);
  expect((await rows('link_guest')).filter(({ token }) => token === job.token)).toHaveLength(3);
  expect(
    (await rows('audit_entry')).filter(({ action }) => action === 'batch.recorded'),
  ).toHaveLength(1);
  expect((await send({ event_ids: [aunt[0].event_id] })).body.code).toBe('batch_id_reused');
});

test('each selected household is counted once, and an event that it opted out of is left out', async () => {
  const { db, compose, send, deliver, deliveries, optOut, akd, selection } = await start();
  await optOut(akd);
  const silent = await createGuest(db, akd, { email: null });
  const household_ids = [
    ...selection.household_ids,
    silent.household_id,
    (await createHousehold(db)).id,
    randomUUID(),
  ];
  const counts = {
    excluded: { no_address: 1, hard_bounce: 0, opted_out: 0 },
    unlisted: 1,
    missing: 1,
  };
  expect((await compose({ household_ids })).body).toMatchObject({
    selected: 5,
    deliverable: 2,
    ...counts,
  });
  expect((await send({ household_ids })).body).toMatchObject({ queued: 2, ...counts });
  expect((await deliver()).aunt).toEqual([expect.not.stringContaining('Akd')]);
  expect(await deliveries()).toEqual(['invited', 'not_invited', 'invited']);
});

test('"and your family" is said only if it is true of every event', async () => {
  const { db, compose, aunt } = await start();
  const panes = async () => (await compose({ household_ids: [aunt[0].household_id] })).body.panes;
  expect(await panes()).toMatchObject([{ type: 'family' }]);
  await db
    .updateTable('place')
    .set({ invitation_type: 'single', max_party_size: 1 })
    .where('id', '=', aunt[1].id)
    .execute();
  expect(await panes()).toMatchObject([{ type: 'single' }]);
});

const CHANGES = {
  event_changed: ({ owner, akd }) =>
    owner.patch(`/api/admin/events/${akd.id}?keep_waiting_mail=true`, { venue: 'Other Hall' }),
  event_called_off: ({ owner, akd }) => owner.post(`/api/admin/events/${akd.id}/call-off`),
  event_deleted: ({ owner, akd }) => owner.delete(`/api/admin/events/${akd.id}?confirm_title=Akd`),
  guest_deleted: ({ owner, aunt }) => owner.delete(`/api/admin/guests/${aunt[1].id}`),
  opted_out: ({ optOut, akd }) => optOut(akd),
};

test.each(
  Object.keys(CHANGES).flatMap((reason) => [
    [reason, 'queued'],
    [reason, 'sending'],
  ]),
)(
  '%s for a later event stops the mail while %s, and the household is not yet invited',
  async (reason, status) => {
    const app = await start();
    const { db, owner, send, deliver, progress, aunt, selection } = app;
    await send();
    const lease_until = status === 'sending' ? new Date(0) : null;
    await db.updateTable('message_job').set({ status, lease_until }).execute();
    app.clock.advanceSeconds(1);
    await CHANGES[reason](app);
    await db
      .updateTable('message_job')
      .set({ status: 'queued', lease_until: null })
      .where('status', '=', 'sending')
      .execute();

    expect(await deliver()).toEqual({ aunt: [], colleague: [expect.any(String)] });
    const [{ household_id }] = aunt;
    const seen = reason === 'event_deleted' && status === 'sending' ? 'guest_deleted' : reason;
    expect((await progress()).problems).toMatchObject([
      { household_id, name: 'Aunt', reason: seen },
    ]);
    const query = { audience: 'not_invited', event_ids: selection.event_ids.slice(0, 2) };
    expect((await owner.get(`${BATCHES}/audience`, query)).body).toEqual({
      household_ids: [household_id],
    });
  },
);

test('erasing the first event of a mail leaves the household invited to the others', async () => {
  const { owner, send, deliver, deliveries, rows, progress, holud } = await start();
  await send();
  await deliver();
  await owner.delete(`/api/admin/events/${holud.id}?confirm_title=Holud`);
  expect((await owner.get('/api/admin/messages')).body.total).toBe(2);
  const [{ id }] = await rows('deletion');
  expect((await owner.delete(`/api/admin/deletions/${id}`)).status).toBe(204);
  expect(await deliveries()).toEqual(['invited', 'invited']);
  expect(await progress()).toMatchObject({ event_title: 'Akd, Walima', counts: { sent: 2 } });
});

test("quiet hours are on the wedding's clocks", async () => {
  const { db, clock, send, deliver } = await start();
  await db.updateTable('event').set({ time_zone: 'America/Chicago' }).execute();
  clock.set('2030-01-10T23:30+06:00');
  expect((await send()).body.code).toBe('quiet_hours');
  clock.set('2030-01-11T14:00+06:00');
  await send();
  expect((await deliver()).aunt).toHaveLength(1);
});

test('a follow-up lists only the unanswered events, and a reminder none that was declined', async () => {
  const { db, send, deliver, aunt } = await start();
  await send();
  await deliver();
  const answer = (guest, values) =>
    db.updateTable('invitation').set(values).where('guest_id', '=', guest.id).execute();
  await answer(aunt[0], { status: 'declined' });
  await answer(aunt[1], { status: 'accepted', party_size: 1 });
  for (const [kind, titles] of [
    ['nudge', ['Walima']],
    ['reminder', ['Akd', 'Walima']],
  ]) {
    const batch_id = randomUUID();
    await send({ kind, batch_id });
    expect((await deliver(batch_id)).aunt.at(-1).match(/Holud|Akd|Walima/g)).toEqual(titles);
  }
});

test('the composer points out a household to which a change is no news', async () => {
  const { owner, send, deliver, compose, akd, colleague } = await start();
  await send();
  await deliver();
  await owner.patch(`/api/admin/events/${akd.id}`, { venue: 'Other Hall' });
  expect((await compose({ kind: 'change' })).body).toMatchObject({
    repeat_ids: [colleague.household_id],
    partly_repeated: 0,
  });
});

test("a co-host sees her own part of the owner's mail, and nothing of its other events", async () => {
  const { signInAs, send, walima, holud, akd, aunt, batch_id } = await start();
  await send();
  const coHost = await signInAs('co_host', [walima]);
  expect((await send({ batch_id: randomUUID() }, coHost)).status).toBe(403);
  expect((await coHost.get(`${BATCHES}/${batch_id}`)).status).toBe(403);
  expect((await coHost.get(BATCHES)).body.total).toBe(0);
  const log = (await coHost.get('/api/admin/messages')).body;
  expect(log.items).toMatchObject(Array(2).fill({ event_id: walima.id, event_ids: [walima.id] }));
  for (const { id } of [holud, akd, aunt[0], aunt[1]])
    expect(JSON.stringify(log)).not.toContain(id);
});

test("a household's mail shows the card of its own main event, as its preview does", async () => {
  const { db, owner, send, deliver, smtp, holud, akd, walima, aunt, colleague, selection } =
    await start();
  for (const [{ id }, ceremony] of [
    [holud, 'holud'],
    [akd, 'wedding'],
  ])
    await db.updateTable('event').set({ ceremony }).where('id', '=', id).execute();
  const { event_ids } = selection;
  const trial = { household_id: aunt[0].household_id, event_ids, message: pane('en family') };
  const preview = (await owner.post(`${BATCHES}/preview`, trial)).body;
  await send();
  await deliver();

  const htmlFor = ({ email }) => smtp.mails.find(({ to }) => to.includes(email)).html;
  const shownIn = (html) => html.match(/(?<=\/e\/)[^"]+/g);
  expect(shownIn(htmlFor(aunt[0]))).toEqual([`${akd.slug}/card-en.jpg`]);
  expect(shownIn(preview.html)).toEqual([`${akd.slug}/card-en.jpg`]);
  expect(shownIn(htmlFor(colleague))).toEqual([`${walima.slug}/card-en.jpg`]);
  expect(htmlFor(colleague)).toContain('Stop e-mails about this wedding');
});
