import { randomUUID } from 'node:crypto';
import { createEvent } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields } from '../testing/app.ts';
import { startWithGuests } from '../testing/batches.ts';
import { FORM } from '../testing/guest.ts';

async function start(event) {
  const app = await startWithGuests([{ invitation_type: 'family', max_party_size: 2 }], { event });
  const [guest] = app.guests;
  const link = `/i/${guest.invitation.token}`;
  const path = `/api/admin/guests/${guest.id}/rsvp`;
  return {
    ...app,
    path,
    record: (body) => app.owner.put(path, body),
    page: async () => (await app.anyone.get(link)).body,
    answer: (form) => app.anyone.post(`${link}/rsvp`, `${new URLSearchParams(form)}`, FORM),
  };
}

test('an answer is recorded after the deadline, once, and with no mail', async () => {
  const { record, rows, page } = await start({ rsvp_deadline: '2020-01-01T00:00:00Z' });
  const answer = { status: 'accepted', party_size: 2 };
  expect((await record(answer)).body).toMatchObject({ rsvp_status: 'accepted', opened_at: null });
  await record(answer);
  expect(await page()).toMatch(/\b2 (people|guests)|party of 2/);
  expect(await rows('message_job')).toEqual([]);
  expect(await rows('audit_entry')).toMatchObject([{ action: 'guest.answer_recorded' }]);
});

test('a guest keeps a party recorded above their seats, but cannot add to it', async () => {
  const { record, page, answer } = await start();
  expect((await record({ status: 'accepted', party_size: 5 })).body.max_party_size).toBe(2);
  expect(await page()).toContain('value="5" checked');
  expect((await answer({ answer: 'accept', party_size: 5, message: 'Hi' })).status).toBe(303);
  expect((await answer({ answer: 'accept', party_size: 6 })).status).toBe(422);
});

test('questions are checked but not required, and clearing erases their answers', async () => {
  const { record, owner, eventPath, rows } = await start();
  const choices = [{ label_en: 'Beef' }, { label_en: 'Fish' }];
  const question = { kind: 'choice', label_en: 'Meal', is_required: true, choices };
  const meal = (await owner.post(`${eventPath}/questions`, question)).body;
  const accept = (answers) => record({ status: 'accepted', party_size: 1, answers });

  expect((await accept({ [meal.id]: '' })).status).toBe(200);
  expect(refusedFields(await accept({ [meal.id]: 'Goat' }))).toEqual([`answers.${meal.id}`]);
  expect(refusedFields(await accept({ [randomUUID()]: 'Goat' }))).toHaveLength(1);
  expect((await accept({ [meal.id]: meal.choices[1].id })).body.answers).toMatchObject([
    { answer: 'Fish' },
  ]);

  expect((await record({ status: 'pending' })).body).toMatchObject({
    party_size: null,
    answered_at: null,
  });
  expect(await rows('answer')).toEqual([]);
});

test("it keeps the guest's message, and stops the confirmation of their earlier answer", async () => {
  const { record, answer, rows } = await start();
  await answer({ answer: 'accept', message: 'With love' });
  expect((await record({ status: 'declined' })).body.message).toBe('With love');
  expect(await rows('message_job')).toMatchObject([{ status: 'skipped' }]);
});

test("it refuses a doubtful party, and another event's co-host", async () => {
  const { record, db, signInAs, path } = await start();
  expect(refusedFields(await record({ status: 'accepted' }))).toEqual(['party_size']);
  expect(refusedFields(await record({ status: 'declined', party_size: 2 }))).toEqual([
    'party_size',
  ]);
  const coHost = await signInAs('co_host', [await createEvent(db)]);
  expect((await coHost.put(path, { status: 'declined' })).status).toBe(403);
});
