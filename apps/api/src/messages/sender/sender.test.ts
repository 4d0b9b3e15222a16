import { randomUUID } from 'node:crypto';
import { pauseForOwner } from '@dawat/worker';
import { expect, test } from 'vitest';
import { pane, REAL_MAIL, startWithGuests } from '../../testing/batches.ts';

const SENDER = '/api/admin/sender';
const LATER = '2030-01-11T02:00:00.000Z';

test('a co-host may try again after a fault, but only the owner resumes after a restore', async () => {
  const { db, owner, signInAs, event } = await startWithGuests([{}], { mail: REAL_MAIL });
  const coHost = await signInAs('co_host', [event]);
  await db.updateTable('sender').set({ pause_reason: 'quota', paused_until: LATER }).execute();
  expect((await coHost.get(SENDER)).body.pause).toEqual({ reason: 'quota', until: LATER });
  expect((await coHost.delete(`${SENDER}/pause`)).body.pause).toBeNull();

  await pauseForOwner(db);
  expect((await coHost.delete(`${SENDER}/pause`)).status).toBe(403);
  expect((await owner.get(SENDER)).body.pause).toEqual({ reason: 'restored', until: null });
  expect((await owner.delete(`${SENDER}/pause`)).body.pause).toBeNull();
});

test('the cap is forecast in days, and named as the cause of a wait', async () => {
  const mail = { ...REAL_MAIL, dailyCap: 1 };
  const { db, owner, send, compose, guest_ids, batchPath } = await startWithGuests([{}, {}, {}], {
    mail,
  });
  expect((await compose(guest_ids.slice(2))).body.daily_cap).toBeNull();
  expect((await compose()).body.daily_cap).toEqual({ per_day: 1, today: 1, days: 3 });
  await send();
  const counted = { claim_id: randomUUID(), job_id: randomUUID(), counts_until: LATER };
  await db.insertInto('daily_mail').values(counted).execute();
  expect((await owner.get(batchPath)).body.wait).toEqual({ reason: 'daily_cap', until: LATER });
});

test('a single send is not said to wait for the cap until the share kept for it is used', async () => {
  const mail = { ...REAL_MAIL, dailyCap: 10 };
  const { db, owner, send, guests } = await startWithGuests([{ name: 'Rumi' }, {}], { mail });
  const useUp = (mails) =>
    db
      .insertInto('daily_mail')
      .values(
        Array.from({ length: mails }, () => ({
          claim_id: randomUUID(),
          job_id: randomUUID(),
          counts_until: LATER,
        })),
      )
      .execute();
  const list = async (path) => (await owner.get(`/api/admin/${path}`)).body.items;
  const waits = async () =>
    new Map((await list('send-batches')).map((batch) => [batch.guest_name, batch.wait]));
  const capped = { reason: 'daily_cap', until: LATER };
  await send();
  await useUp(10);
  await owner.post(`/api/admin/guests/${guests[0].id}/send`, {
    nonce: randomUUID(),
    message: pane('Come'),
  });
  expect(await waits()).toEqual(
    new Map([
      [null, capped],
      ['Rumi', capped],
    ]),
  );

  await db.deleteFrom('daily_mail').execute();
  await useUp(9);
  expect(await waits()).toEqual(
    new Map([
      [null, capped],
      ['Rumi', null],
    ]),
  );
  const reasons = (await list('messages')).map(({ reason }) => reason);
  expect(reasons.sort()).toEqual(['daily_cap', 'daily_cap', null]);
});

test('real mail that waits with no transport is explained', async () => {
  const { db, owner, send } = await startWithGuests([{}]);
  await send();
  expect((await owner.get(SENDER)).body.lacks_transport).toBe(false);
  await db.updateTable('message_job').set({ rehearsal: false }).execute();
  expect((await owner.get(SENDER)).body.lacks_transport).toBe(true);
});

test('a pause that has run out is still shown while mail waits for the service to take one', async () => {
  const { db, clock, owner, send } = await startWithGuests([{}], { mail: REAL_MAIL });
  await db
    .updateTable('sender')
    .set({ pause_reason: 'outage', paused_until: clock.now() })
    .execute();
  expect((await owner.get(SENDER)).body.pause).toBeNull();
  await send();
  expect((await owner.get(SENDER)).body).toMatchObject({
    pause: { reason: 'outage' },
    can_resume: true,
  });
});
