import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
// By path: the testing package depends on this one.
import { createDatabase, createEarlyGuest, createEvent } from '../../testing/src/index.ts';
import { migrateDown, migrateUp } from './migrator.ts';

const onDay = (day) => (day === null ? null : new Date(Date.UTC(2030, 0, day)));
const day = fc.integer({ min: 1, max: 12 });
const PAST = fc.record({
  opened: fc.option(day, { freq: 2 }),
  answered: fc.option(day, { freq: 2 }),
  marks: fc.array(fc.tuple(day, fc.constantFrom('invitation', 'chase', 'change')), {
    maxLength: 1,
  }),
  mails: fc.array(
    fc.record({
      written: day,
      wait: fc.nat(4),
      kind: fc.constantFrom('invitation', 'change', 'reminder', 'thanks'),
      status: fc.constantFrom('sent', 'delivered', 'failed'),
      holds_details: fc.boolean(),
    }),
    { maxLength: 3 },
  ),
});

async function start() {
  const { db } = await createDatabase({ empty: true });
  await migrateUp(db, '029_search_in_memory');
  const insert = (table, row) => db.insertInto(table).values(row).execute();
  const untold = async () =>
    (
      await db.selectFrom('guest_not_yet_told').select('guest_id').orderBy('guest_id').execute()
    ).map(({ guest_id }) => guest_id);

  async function addGuest(event, { opened = null, answered = null, marks = [], mails = [] }) {
    const answer = answered && { status: 'accepted', party_size: 1, answered_at: onDay(answered) };
    const guest = await createEarlyGuest(db, event, {
      invitation: { opened_at: onDay(opened), ...answer },
    });
    for (const [at, purpose] of marks) {
      const mark = { invitation_id: guest.invitation.id, purpose, channel: 'call' };
      await insert('hand_mark', { ...mark, marked_at: onDay(at) });
    }
    for (const { written, wait = 0, kind, status = 'sent', holds_details = false } of mails) {
      const [id, created_at] = [randomUUID(), onDay(written)];
      const batch = { id, event_id: event.id, kind, holds_details, rehearsal: false, created_at };
      await insert('send_batch', { ...batch, request_hash: Buffer.from(id) });
      await insert('message_job', {
        ...{
          event_id: event.id,
          invitation_id: guest.invitation.id,
          link_version: 1,
          batch_id: id,
        },
        ...{ idempotency_key: id, kind, status, rehearsal: false, priority: 10, locale: 'en' },
        ...{ run_at: created_at, created_at, finished_at: onDay(written + wait) },
      });
    }
    return guest.id;
  }
  const move = (event, held_since, at, is_outdated = true) =>
    insert('event_change', {
      ...{ event_id: event.id, held_since, changed_at: onDay(at), old_details: {}, is_outdated },
      ...{ was_announced: true, stopped_mail: true },
    });
  return { db, untold, addGuest, move };
}

test('the same guests are not yet told once their mail and marks have versions, and after going back', async () => {
  const { db, untold, addGuest, move } = await start();
  const event = await createEvent(db, { calendar_sequence: 5 });
  await move(event, '-infinity', 4);
  await move(event, onDay(4), 7, false);
  await move(event, onDay(7), 10);
  for (const past of fc.sample(PAST, { seed: 46, numRuns: 150 })) await addGuest(event, past);
  const before = await untold();
  expect(before.length).toBeGreaterThan(30);
  expect(before.length).toBeLessThan(120);

  await migrateUp(db, '046_versions');
  expect(await untold()).toEqual(before);
  await migrateDown(db);
  expect(await untold()).toEqual(before);
});

test('an event that was called off keeps the list that the desk had for it', async () => {
  const { db, untold, addGuest, move } = await start();
  const event = await createEvent(db, { called_off_at: onDay(5), calendar_sequence: 2 });
  await move(event, '-infinity', 8);
  const invited = { written: 2, kind: 'invitation' };
  const unaware = await addGuest(event, { mails: [invited], opened: 6 });
  await addGuest(event, { mails: [invited, { written: 6, kind: 'change' }] });
  await addGuest(event, { mails: [invited], marks: [[9, 'change']] });
  await addGuest(event, {});

  await migrateUp(db, '046_versions');
  expect(await untold()).toEqual([unaware]);
});
