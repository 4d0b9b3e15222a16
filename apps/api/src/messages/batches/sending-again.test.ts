import { randomUUID } from 'node:crypto';
import { createEvent, createGuest } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { pane, REAL_MAIL, startWithGuests } from '../../testing/batches.ts';

async function start(guestFields = [{}, {}]) {
  const app = await startWithGuests(guestFields, { mail: REAL_MAIL });
  const { owner, eventPath, guest_ids, db } = app;
  let minutes = 0;
  return {
    ...app,
    compose: async (fields) =>
      (await owner.post(`${eventPath}/send-batches/compose`, { guest_ids, ...fields })).body,
    /** A new batch, later than the last. */
    async sendAnother(fields) {
      const answer = await app.send({ batch_id: randomUUID(), ...fields });
      minutes += 1;
      await sql`update send_batch set created_at = created_at + ${minutes} * interval '1 minute'
        where id = ${answer.body.batch_id ?? null}`.execute(db);
      return answer;
    },
    deliver: () =>
      db.updateTable('message_job').set({ status: 'sent', finished_at: new Date() }).execute(),
  };
}

const saying = (word) => ({ en: { single: pane(word) } });
const wordsOf = ({ approved }) => approved.map(({ message }) => message.body.split(':')[0]);

test('of two who press Send together one is refused, and a repeat still gets its first answer', async () => {
  const { compose, send, rows, guest_ids } = await start();
  const { earlier_batches } = await compose();
  const requests = [guest_ids, guest_ids.slice(1)].map((ids) => ({
    batch_id: randomUUID(),
    guest_ids: ids,
    earlier_batches,
  }));
  const answers = await Promise.all(requests.map((request) => send(request)));
  const won = answers.findIndex(({ status }) => status === 202);
  expect(answers[1 - won]).toMatchObject({ status: 409, body: { code: 'sent_meanwhile' } });
  expect(await rows('message_job')).toHaveLength(answers[won].body.queued);
  expect((await send(requests[won])).body).toEqual(answers[won].body);

  const knowing = { earlier_batches: (await compose()).earlier_batches };
  expect((await send({ ...requests[1 - won], ...knowing })).status).toBe(202);
  expect((await send()).status, 'without the precondition').toBe(202);
});

test('a batch to others, or one that was stopped, is no obstacle', async () => {
  const { owner, send, sendAnother, guest_ids, batchPath } = await start();
  const [first, second] = guest_ids.map((id) => ({ guest_ids: [id], earlier_batches: [] }));
  await send(first);
  expect((await sendAnother(second)).status).toBe(202);
  await owner.post(`${batchPath}/stop`);
  expect((await sendAnother(first)).status).toBe(202);
});

test('each pane starts from its latest batch, or from the one being sent again', async () => {
  const { owner, compose, sendAnother, guests, guest_ids, rows } = await start();
  const first = await sendAnother({
    messages: { ...saying('First'), bn: { single: pane('Bangla') } },
  });
  await sendAnother({ messages: saying('Second') });
  const nonce = randomUUID();
  await owner.post(`/api/admin/guests/${guest_ids[0]}/send`, { nonce, message: pane('Personal') });

  expect(wordsOf(await compose())).toEqual(['Bangla', 'Second']);
  expect(wordsOf(await compose({ from_batch_id: first.body.batch_id }))).toEqual([
    'Bangla',
    'First',
  ]);
  expect(wordsOf(await compose({ from_batch_id: nonce }))).toEqual(['Bangla', 'Personal']);
  expect(wordsOf(await compose({ kind: 'thanks' }))).toEqual([]);
  expect(JSON.stringify(await rows('audit_entry'))).not.toContain('Second');

  await owner.delete(`/api/admin/households/${guests[0].household_id}?erase=true`);
  expect(JSON.stringify(await rows('send_batch'))).not.toContain('Personal');
});

test('the notice of an earlier change is neither a repeat nor a wording to start from', async () => {
  const { owner, eventPath, compose, sendAnother, deliver, guest_ids } = await start();
  await sendAnother();
  await deliver();
  await owner.patch(eventPath, { venue: 'Rose Garden' });
  await sendAnother({ kind: 'change', messages: saying('Rain') });
  await deliver();
  const told = await compose({ kind: 'change' });
  expect([wordsOf(told), told.repeat_ids.sort()]).toEqual([['Rain'], guest_ids.toSorted()]);

  await owner.patch(eventPath, { venue: 'Lily Court' });
  expect(await compose({ kind: 'change' })).toMatchObject({ approved: [], repeat_ids: [] });
});

test('a composition names who is left out, and counts whole and partial repeats apart', async () => {
  const { db, owner, event, guests, send, deliver } = await start([
    { name: 'Aunt' },
    { name: 'Colleague' },
    { name: 'Nanu', email: null, phone: '+8801700000102' },
  ]);
  const [aunt, colleague] = guests;
  const holud = await createEvent(db);
  await createGuest(db, holud, { household_id: aunt.household_id });
  const stranger = await createGuest(db, await createEvent(db), { name: 'Stranger' });
  await send();
  await deliver();
  const compose = async (kind) => {
    const household_ids = [...guests, stranger].map(({ household_id }) => household_id);
    const selection = { kind, household_ids, event_ids: [event.id, holud.id] };
    return (await owner.post('/api/admin/send-batches/compose', selection)).body;
  };
  expect(await compose('invitation')).toMatchObject({
    repeat_ids: [colleague.household_id],
    partly_repeated: 1,
    left_out: [
      { name: 'Nanu', reason: 'no_address' },
      { name: 'Stranger', reason: 'unlisted' },
    ],
  });

  await db
    .updateTable('invitation')
    .set({ status: 'declined' })
    .where('guest_id', '=', colleague.id)
    .execute();
  const followUp = await compose('nudge');
  expect(followUp.left_out[0]).toMatchObject({ name: 'Colleague', reason: 'already_answered' });
  expect(followUp.events).toContainEqual({ event_id: event.id, recipients: 1 });
  expect(followUp.events).toContainEqual({ event_id: holud.id, recipients: 0 });
});
