import { createEvent, createGuest, createWedding } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields, startApp } from '../../testing/app.ts';
import { FORM, wordsOf } from '../../testing/guest.ts';

const MEAL = {
  kind: 'choice',
  label_en: 'Meal',
  label_bn: 'খাবার',
  is_required: true,
  choices: [{ label_en: 'Kacchi', label_bn: 'কাচ্চি' }, { label_en: 'Fish' }, { label_en: 'Dal' }],
};

async function start() {
  const app = await startApp();
  const { db, owner, anyone } = app;
  await createWedding(db);
  const event = await createEvent(db);
  const guest = await createGuest(db, event, { invitation_type: 'family', max_party_size: 5 });
  const list = `/api/admin/events/${event.id}/questions`;
  const meal = (await owner.post(list, MEAL)).body;
  const song = (await owner.post(list, { kind: 'text', label_en: 'A song' })).body;
  const path = `/i/${guest.invitation.token}`;
  const answer = (form, query = '') =>
    anyone.post(
      `${path}/rsvp${query}`,
      `${new URLSearchParams({ answer: 'accept', ...form })}`,
      FORM,
    );
  const full = {
    party_size: '4',
    message: 'Mubarak!',
    [`q_${meal.id}`]: meal.choices[0].id,
    [`q_${song.id}`]: '<b>Lilabali</b>',
  };
  const shown = async () => (await owner.get(`/api/admin/guests/${guest.id}`)).body;
  const said = async () => (await shown()).answers.map((it) => `${it.question}: ${it.answer}`);
  return { ...app, event, list, meal, song, path, answer, full, shown, said };
}

const wording = ({ id, label_en }) => ({ id, label_en });

test('the message and answers are shown to the guest in their language, and to the admin', async () => {
  const { anyone, path, answer, full, shown, said } = await start();
  expect((await answer(full)).status).toBe(303);
  expect((await shown()).message).toBe('Mubarak!');
  expect(await said()).toEqual(['Meal: Kacchi', 'A song: <b>Lilabali</b>']);
  const page = await anyone.get(`${path}?lang=bn`);
  expect(wordsOf(page)).toContain('খাবার কাচ্চি A song &#60;b&#62;Lilabali');
});

test('a field left out stays as it was, and a blank one is erased', async () => {
  const { answer, full, song, shown, said } = await start();
  expect((await answer({ party_size: '2' })).status).toBe(303);
  await answer(full);
  await answer({ party_size: '3' });
  expect(await shown()).toMatchObject({ party_size: 3, message: 'Mubarak!', answers: [{}, {}] });
  await answer({ message: ' \0', [`q_${song.id}`]: '' });
  expect((await shown()).message).toBeNull();
  expect(await said()).toEqual(['Meal: Kacchi']);
});

test('a guest who declines is asked nothing and is not counted, but may leave a message', async () => {
  const { owner, list, answer, full, meal, shown } = await start();
  await answer(full);
  await answer({ answer: 'decline', message: 'Abroad', [`q_${meal.id}`]: '' });
  expect(await shown()).toMatchObject({ rsvp_status: 'declined', message: 'Abroad', answers: [] });
  expect((await owner.get(list)).body.items[0].answer_count).toBe(0);
});

test('a refused form names every fault, keeps what was typed, and saves nothing', async () => {
  const { answer, full, meal, shown } = await start();
  const message = 'ক'.repeat(1001);
  const refused = await answer({ ...full, message, [`q_${meal.id}`]: '' }, '?lang=bn');
  expect(refused.status).toBe(422);
  expect(wordsOf(refused)).toMatch(/খাবার অনুগ্রহ করে এই প্রশ্নের.*Lilabali.*১০০১টি আছে। ক{1001}/);
  expect(refused.body).toContain('value="4" checked');
  expect(wordsOf(await answer({ [`q_${meal.id}`]: meal.id }))).toContain('choose again');
  expect(await shown()).toMatchObject({ rsvp_status: 'pending', message: null });
});

test('simultaneous posts leave one whole answer', async () => {
  const { answer, full, song, shown } = await start();
  const posts = [...'12345'].map((n) => answer({ ...full, party_size: n, [`q_${song.id}`]: n }));
  for (const { status } of await Promise.all(posts)) expect(status).toBe(303);
  const { party_size, answers } = await shown();
  expect(answers[1].answer).toBe(String(party_size));
});

test('rewording and reordering keep every answer', async () => {
  const { owner, event, answer, full, meal, song, said } = await start();
  await answer(full);
  const [kacchi, fish] = meal.choices;
  const { body } = await owner.put(`/api/admin/questions/${meal.id}`, {
    label_en: 'Dinner',
    choices: [wording(fish), { label_en: 'Roast' }, { id: kacchi.id, label_en: 'Mutton kacchi' }],
  });
  expect(body.choices.map(({ answer_count }) => answer_count)).toEqual([0, 0, 1]);
  const order = `/api/admin/events/${event.id}/question-order`;
  await owner.put(order, { question_ids: [song.id, meal.id] });
  expect(await said()).toEqual(['A song: <b>Lilabali</b>', 'Dinner: Mutton kacchi']);
  expect(refusedFields(await owner.put(order, { question_ids: [song.id] }))).toEqual([
    'question_ids',
  ]);
});

test('a question or choice that has answers is deleted only when that is confirmed', async () => {
  const { owner, answer, full, meal, song, said } = await start();
  await answer(full);
  const fewer = { label_en: 'Meal', choices: meal.choices.slice(1).map(wording) };
  for (const [remove, left] of [
    [(query) => owner.put(`/api/admin/questions/${meal.id}${query}`, fewer), 1],
    [(query) => owner.delete(`/api/admin/questions/${song.id}${query}`), 0],
  ]) {
    for (const query of ['', '?erase_answers=false']) {
      expect((await remove(query)).body).toMatchObject({ status: 409, code: 'has_answers' });
    }
    expect(await said()).toHaveLength(left + 1);
    await remove('?erase_answers=true');
    expect(await said()).toHaveLength(left);
  }
});

test('a bad question is refused by field, and so is an eleventh', async () => {
  const { owner, list, meal } = await start();
  const [fish, dal] = MEAL.choices.slice(1);
  for (const [fields, field] of [
    [{ label_en: ' ' }, 'label_en'],
    [{ kind: 'text' }, 'choices'],
    [{ choices: [fish] }, 'choices'],
    [{ choices: [fish, fish] }, 'choices.1.label_en'],
    [{ choices: [wording(meal.choices[0]), dal] }, 'choices.0.id'],
  ]) {
    expect(refusedFields(await owner.post(list, { ...MEAL, ...fields }))).toEqual([field]);
  }
  for (let count = 2; count < 10; count++) await owner.post(list, MEAL);
  expect((await owner.post(list, MEAL)).body.code).toBe('too_many_questions');
});

test("a co-host cannot reach another event's questions", async () => {
  const { db, signInAs, list, song } = await start();
  const coHost = await signInAs('co_host', [await createEvent(db)]);
  const responses = [
    await coHost.get(list),
    await coHost.post(list, MEAL),
    await coHost.delete(`/api/admin/questions/${song.id}`),
  ];
  expect(responses.map(({ status }) => status)).toEqual([403, 403, 403]);
});
