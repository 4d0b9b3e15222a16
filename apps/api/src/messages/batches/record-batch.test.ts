import { randomUUID } from 'node:crypto';
import { HOST_NAME_PLACEHOLDER } from '@dawat/domain';
import { createEvent, createGuest } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { inTransaction } from '../../core/context.ts';
import { PUBLIC_URL, refusedFields } from '../../testing/app.ts';
import { MESSAGES, pane, REAL_MAIL, startWithGuests } from '../../testing/batches.ts';
import { deleteGuest } from '../../upkeep/deletions/delete.ts';
import { recordBatch } from './record-batch.ts';

const LATE_IN_DHAKA = '2030-01-10T17:30:00Z';
const FAMILY = { invitation_type: 'family', max_party_size: 4 };

test('each guest gets the pane of their language and type, with their own name and link', async () => {
  const bangla = { preferred_locale: 'bn' };
  const { send, guests, rows, batch_id } = await startWithGuests([
    { name: '$& {invitation_link}' },
    FAMILY,
    bangla,
    { ...bangla, ...FAMILY },
  ]);
  expect(await send()).toMatchObject({ status: 202, body: { batch_id, queued: 4, missing: 0 } });
  const jobs = await rows('message_job');
  for (const { name, invitation, preferred_locale, invitation_type } of guests) {
    expect(jobs.find((job) => job.token === invitation.token)).toMatchObject({
      idempotency_key: `${invitation.id}:batch-${batch_id}:email`,
      subject: `${preferred_locale} ${invitation_type} for ${name}`,
      body_text: `${preferred_locale} ${invitation_type}: ${PUBLIC_URL}/i/${invitation.token}`,
      locale: preferred_locale,
      override_quiet_hours: false,
    });
  }
});

test('six simultaneous identical sends, in any order of ids, make one batch and one audit row', async () => {
  const { send, guest_ids, rows } = await startWithGuests();
  const orders = [guest_ids, guest_ids.toReversed(), [...guest_ids, guest_ids[0].toUpperCase()]];
  const answers = await Promise.all([...orders, ...orders].map((ids) => send({ guest_ids: ids })));
  for (const answer of answers)
    expect(answer).toMatchObject({ status: 202, body: { queued: 2, missing: 0 } });
  expect(await rows('send_batch')).toHaveLength(1);
  expect(await rows('message_job')).toHaveLength(2);
  expect(await rows('audit_entry')).toMatchObject([{ action: 'batch.recorded' }]);
});

test('a repeat gets the first answer, after quiet hours began and a guest was deleted', async () => {
  const { send, clock, owner, guest_ids } = await startWithGuests();
  const first = await send();
  await owner.delete(`/api/admin/guests/${guest_ids[0]}`);
  clock.set(LATE_IN_DHAKA);
  expect(await send()).toMatchObject({ status: 202, body: first.body });
});

test('the same id with other guests or text is a conflict, and a new id sends again', async () => {
  const { send, guest_ids, rows } = await startWithGuests();
  await send();
  for (const changes of [
    { guest_ids: [guest_ids[0]] },
    { messages: { en: { single: pane('New') } } },
  ]) {
    expect(await send(changes)).toMatchObject({ status: 409, body: { code: 'batch_id_reused' } });
  }
  await send({ batch_id: randomUUID() });
  expect(await rows('message_job')).toHaveLength(4);
});

test('{guset_name} is refused by name, with nothing queued', async () => {
  const { send, rows } = await startWithGuests();
  const single = { subject: 'Walima', body: 'Dear {guset_name}, {invitation_link}' };
  const answer = await send({ messages: { en: { single } } });
  expect(refusedFields(answer)).toEqual(['messages.en.single.body']);
  expect(answer.body.detail).toContain('{guset_name}');
  expect(await rows('message_job')).toEqual([]);
});

test('a missing Bangla pane is refused only when a recipient needs it', async () => {
  const { send, rows, guest_ids } = await startWithGuests([
    {},
    { preferred_locale: 'bn', email: null },
    { preferred_locale: 'bn' },
  ]);
  const messages = { en: MESSAGES.en };
  expect(refusedFields(await send({ messages }))).toEqual(['messages.bn.single']);
  expect(await rows('send_batch')).toEqual([]);
  expect((await send({ messages, guest_ids: guest_ids.slice(0, 2) })).body.queued).toBe(1);
});

test('quiet hours give 409 with the local time, and the override is stored on every job', async () => {
  const { send, clock, rows } = await startWithGuests();
  clock.set(LATE_IN_DHAKA);
  expect(await send()).toMatchObject({
    status: 409,
    body: { code: 'quiet_hours', detail: expect.stringContaining('23:30') },
  });
  expect(await rows('send_batch')).toEqual([]);
  await send({ override_quiet_hours: true });
  expect((await rows('message_job')).map((job) => job.override_quiet_hours)).toEqual([true, true]);
});

test('every selected guest is queued, excluded by reason, or missing', async () => {
  const { send, compose, db, event, owner, guests } = await startWithGuests([
    {},
    {},
    {},
    {},
    { email: null },
  ]);
  await sql`
    insert into suppression (wedding_id, address_hash, reason, event_id, created_at)
    select id, address_hash(address_key, email), reason, event_id, now()
    from wedding, (values
      (${guests[0].email}, 'hard_bounce', null),
      (${guests[1].email}, 'opt_out', ${event.id}::uuid)
    ) as given (email, reason, event_id)
  `.execute(db);
  await owner.delete(`/api/admin/guests/${guests[2].id}`);
  const rest = { excluded: { no_address: 1, hard_bounce: 1, opted_out: 1 }, missing: 1 };
  expect((await compose()).body).toMatchObject({ selected: 5, deliverable: 1, ...rest });
  expect((await send()).body).toMatchObject({ queued: 1, ...rest });
});

test("another event's guest, no guests, or more than 2,000 refuse the whole request", async () => {
  const { send, db, guest_ids, rows } = await startWithGuests();
  const stranger = await createGuest(db, await createEvent(db));
  for (const ids of [
    [...guest_ids, stranger.id],
    [],
    Array.from({ length: 2001 }, () => randomUUID()),
  ]) {
    expect(refusedFields(await send({ guest_ids: ids }))).toEqual(['guest_ids']);
  }
  expect(await rows('message_job')).toEqual([]);
});

test.each([
  ['needs_hosts', { host_name_1: HOST_NAME_PLACEHOLDER }],
  ['event_called_off', { called_off_at: new Date(0) }],
])('an event is not composed or sent: %s', async (code, event) => {
  const { send, compose } = await startWithGuests([{}], { event });
  for (const answer of [await compose(), await send()]) {
    expect(answer).toMatchObject({ status: 409, body: { code } });
  }
});

test.each([
  ['without a transport', {}, true],
  ['with a transport', { mail: REAL_MAIL }, false],
  ['of the sample, with a transport', { mail: REAL_MAIL, event: { is_sample: true } }, true],
])('a job %s is stamped', async (_name, options, rehearsal) => {
  const { send, rows } = await startWithGuests([{}], options);
  await send();
  expect(await rows('message_job')).toMatchObject([{ rehearsal }]);
});

/** Holds `first` uncommitted until `second` waits for its locks, and gives the second's result. */
async function overlap(context, first, second) {
  const { waiting } = await inTransaction(context, {}, async (tx) => {
    await first(tx);
    const waiting = second();
    await vi.waitUntil(
      async () => {
        const { rows } = await sql`
          select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'
        `.execute(context.db);
        return rows.length > 0;
      },
      { timeout: 20_000 },
    );
    return { waiting };
  });
  return waiting;
}

test('a guest whose deletion is under way is reported as missing', async () => {
  const { context, owner, send, guest_ids } = await startWithGuests();
  const answer = await overlap(context, (tx) => deleteGuest(tx, owner.user, guest_ids[0]), send);
  expect(answer).toMatchObject({ status: 202, body: { queued: 1, missing: 1 } });
});

test('a household erased while the batch is being recorded leaves no text behind', async () => {
  const { context, owner, event, guests, guest_ids, batch_id, rows } = await startWithGuests([{}]);
  await overlap(
    context,
    (tx) =>
      recordBatch(tx, owner.user, { event_id: event.id, batch_id, guest_ids, messages: MESSAGES }),
    () => owner.delete(`/api/admin/households/${guests[0].household_id}?erase=true`),
  );
  expect(await rows('message_job')).toMatchObject([
    { status: 'skipped', subject: null, body_text: null },
  ]);
});
