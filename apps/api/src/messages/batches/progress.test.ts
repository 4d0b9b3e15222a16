import { randomUUID } from 'node:crypto';
import { createEvent } from '@dawat/testing';
import { expect, test } from 'vitest';
import { REAL_MAIL, startWithGuests } from '../../testing/batches.ts';

const LATER = '2030-01-11T02:00:00.000Z';

test('stopping skips only what has not gone, and the failed are offered for a new batch', async () => {
  const { send, owner, batchPath, guests, setJobOf, rows } = await startWithGuests([{}, {}, {}]);
  await send();
  await setJobOf(guests[0], { status: 'sent' });
  await setJobOf(guests[1], { status: 'failed', reason: 'recipient_refused' });
  expect((await owner.get(batchPath)).body).toMatchObject({ done: false, counts: { queued: 1 } });

  await Promise.all([owner.post(`${batchPath}/stop`), owner.post(`${batchPath}/stop`)]);
  expect((await owner.get(batchPath)).body).toMatchObject({
    done: true,
    stopped_at: expect.any(String),
    counts: { queued: 0, sent: 1, failed: 1, skipped: 1 },
    problems: [
      {
        guest_id: guests[1].id,
        name: guests[1].name,
        status: 'failed',
        reason: 'recipient_refused',
      },
      { guest_id: guests[2].id, status: 'skipped', reason: 'batch_stopped' },
    ],
    failed_guest_ids: [guests[1].id],
  });
  expect(
    (await rows('audit_entry')).filter(({ action }) => action === 'batch.stopped'),
  ).toHaveLength(1);
});

test('the time left includes an earlier batch that is still going', async () => {
  const { send, owner, batchPath, clock } = await startWithGuests([{}, {}], {
    mail: { ...REAL_MAIL, ratePerSecond: 1 },
  });
  await send({ batch_id: randomUUID() });
  clock.advanceSeconds(1);
  await send();
  expect((await owner.get(batchPath)).body).toMatchObject({ seconds_left: 4, wait: null });
});

test('progress names the cause of a wait: quiet hours, or a paused sender', async () => {
  const { send, owner, batchPath, db, guests, setJobOf } = await startWithGuests([{}], {
    mail: REAL_MAIL,
  });
  await send();
  await setJobOf(guests[0], { reason: 'quiet_hours', run_at: LATER });
  expect((await owner.get(batchPath)).body.wait).toEqual({ reason: 'quiet_hours', until: LATER });
  await db.updateTable('sender').set({ pause_reason: 'quota', paused_until: LATER }).execute();
  expect((await owner.get(batchPath)).body).toMatchObject({
    wait: { reason: 'quota' },
    seconds_left: null,
  });
});

test("a co-host can neither see nor stop another event's batch", async () => {
  const { send, db, signInAs, batchPath, owner } = await startWithGuests();
  await send();
  const coHost = await signInAs('co_host', [await createEvent(db)]);
  expect((await coHost.get(batchPath)).status).toBe(403);
  expect((await coHost.post(`${batchPath}/stop`)).status).toBe(403);
  for (const list of ['/api/admin/send-batches', '/api/admin/messages']) {
    expect((await coHost.get(list)).body).toEqual({ total: 0, items: [] });
    expect((await owner.get(list)).body.items).not.toEqual([]);
  }
});
