import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusedFields } from '../testing/app.ts';
import { accepting, choosing, MEMBERS, startWithEvents } from '../testing/household.ts';

/** Abdul and Rina chose beef at the Walima, and their child Tuli fish. */
async function start() {
  const app = await startWithEvents();
  const { events, meal, add, countAt } = app;
  const walima = events[2];
  const [beef, fish] = meal.choices;
  const household = await add();
  const { members, post } = household;
  const meals = members.map((member) => [member, member.is_child ? fish : beef]);
  await post({ ...accepting(walima, members), ...choosing(meal, ...meals) });
  async function figures() {
    const { adults, children, questions } = await countAt(walima);
    return [adults, children, ...questions[0].choices.map(({ people }) => people)];
  }
  const said = async () => (await household.at(walima)).answers[0]?.answer;
  return { ...app, ...household, walima, figures, said };
}

test('a renamed member stays ticked, and a removed one still comes, with their meal', async () => {
  const { owner, path, members, figures, said, walima } = await start();
  const [abdul, rina] = members;
  await owner.patch(path, { members: [{ ...abdul, name: 'Karim' }, rina] });
  expect(await said()).toBe('Karim: Beef; Rina: Beef; Fish × 1');
  await owner.patch(path, { members: [], seats: { [walima.id]: { max_party_size: 2 } } });
  expect(await said()).toBe('Beef × 2; Fish × 1');
  expect(await figures()).toEqual([2, 1, 2, 1]);
});

test('a relative can give only a number, which the ticks never contradict', async () => {
  const { record, walima, members, events, countAt, figures } = await start();
  const accept = (fields, event = walima) => record(event, { status: 'accepted', ...fields });
  const member_ids = members.map(({ id }) => id);
  expect(refusedFields(await accept({ party_size: 2, member_ids }))).toEqual(['party_size']);
  expect(refusedFields(await accept({ unnamed_children: 1, member_ids }))).toEqual([
    'unnamed_children',
  ]);
  await accept({ party_size: 4 });
  expect(await figures()).toEqual([3, 1, 2, 1]);
  expect((await accept({ party_size: 2 })).body).toMatchObject({ member_ids: [], answers: [] });

  // Five seats, of which one is a child's.
  await accept({ party_size: 4 }, events[0]);
  expect(await countAt(events[0])).toMatchObject({ adults: 4, children: 0, ages_not_given: 4 });
  await accept({ party_size: 5 }, events[0]);
  expect(await countAt(events[0])).toMatchObject({ adults: 4, children: 1 });
});

test('asking each person, or no longer, loses no answer', async () => {
  const { owner, meal, figures, post, walima, members, read } = await start();
  const ask = (is_per_person) =>
    owner.put(`/api/admin/questions/${meal.id}`, {
      label_en: 'Meal',
      is_per_person,
      choices: meal.choices.map(({ id, label_en }) => ({ id, label_en })),
    });
  expect((await ask(false)).body).toMatchObject({ is_per_person: false, answer_count: 1 });
  await post({ ...accepting(walima, members), [`q_${meal.id}`]: '' });
  expect(await figures()).toEqual([2, 1, 2, 1]);
  await post({ ...accepting(walima, members), [`q_${meal.id}`]: meal.choices[1].id });
  await ask(true);
  expect(await figures()).toEqual([2, 1, 0, 3]);
  await post({ ...accepting(walima, members), ...choosing(meal, [members[0], '']) });
  expect(await figures()).toEqual([2, 1, 0, 2]);
  expect((await read(`guests?event_id=${walima.id}&unanswered_question_id=${meal.id}`)).total).toBe(
    1,
  );
});

test.each([
  ['at an event of both', 0],
  ['at an event of one', 1],
])('a merge keeps ticks and meals %s', async (_, skipped) => {
  const { owner, add, id, events, read, figures } = await start();
  const kept = await add({
    name: 'Boro Mama',
    members: [{ name: 'rina' }],
    at: events.slice(0, 3 - skipped),
  });
  const { body } = await owner.post('/api/admin/merges', { keep_id: kept.id, merge_id: id });
  const guest = await read(`guests/${body.guests[2].id}`);
  expect(guest.answers[0].answer).toBe('rina: Beef; Abdul: Beef; Tuli: Fish');
  expect(await figures()).toEqual([2, 1, 2, 1]);
});

test('an import that revises the members, and its undoing, change no count', async () => {
  const { owner, figures, said, read, id } = await start();
  const { body: sheet } = await owner.get('/api/admin/household-export?format=csv');
  const revised = sheet.replace('Abdul; Rina; Tuli (child)', 'Abdul; Rina');
  const form = new FormData();
  form.set('file', new Blob([revised]), 'guests.csv');
  const { body: report } = await owner.post('/api/admin/guest-imports', form);
  expect(report).toMatchObject({ updated: 1, problems: [] });
  expect(await said()).toBe('Abdul: Beef; Rina: Beef; Fish × 1');
  await owner.delete(`/api/admin/guest-imports/${report.import_id}`);
  expect((await read(`households/${id}`)).members).toHaveLength(3);
  expect(await figures()).toEqual([2, 1, 2, 1]);
});

test('a member whom a file respells or moves keeps her tick and her meal', async () => {
  const { owner, said } = await start();
  const { body: sheet } = await owner.get('/api/admin/household-export?format=csv');
  const form = new FormData();
  const revised = sheet.replace('Abdul; Rina; Tuli (child)', 'Abdul; Tuli (child); Reena');
  form.set('file', new Blob([revised]), 'guests.csv');
  const { body: report } = await owner.post('/api/admin/guest-imports', form);
  expect(await said()).toBe('Abdul: Beef; Tuli: Fish; Reena: Beef');
  await owner.delete(`/api/admin/guest-imports/${report.import_id}`);
  expect(await said()).toBe('Abdul: Beef; Rina: Beef; Tuli: Fish');
});

const some = fc.subarray([0, 1, 2]);
const few = fc.nat(3);
const STEP = fc.record({
  kind: fc.constantFrom('form', 'form', 'number', 'relative', 'no', 'members', 'seats', 'ask'),
  ticks: some,
  numbers: fc.tuple(few, few, few, few),
  flag: fc.boolean(),
});

test('whatever happens, adults and children are the people coming, and meals never exceed them', async () => {
  const { owner, events, meal, add, read, countAt } = await startWithEvents();
  const walima = events[2];
  const [beef, fish] = meal.choices;

  async function take({ id, path, post, record }, { kind, ticks, numbers, flag }) {
    const [a, b, c, d] = numbers;
    const { members } = await read(`households/${id}`);
    const ticked = ticks.flatMap((at) => members[at] ?? []);
    const each = members.map((member, at) => [member, meal.choices[numbers[at]] ?? '']);
    const choices = meal.choices.map(({ id, label_en }) => ({ id, label_en }));
    const changes = {
      form: () =>
        post({
          ...accepting(walima, ticked, { adults: a, children: b }),
          ...(flag && choosing(meal, ...each, [beef, c % 2], [fish, d % 2])),
        }),
      number: () =>
        post({ answer: 'accept', party_size: a + b, ...(flag && { [`q_${meal.id}`]: fish.id }) }),
      relative: () =>
        record(walima, {
          status: 'accepted',
          party_size: 1 + a + b,
          ...(flag ? { member_ids: ticked.map(({ id }) => id) } : c > 1 && { unnamed_children: d }),
        }),
      no: () => post({ answer: flag ? 'decline' : 'unsure' }),
      members: () =>
        owner.patch(path, {
          members: [...ticked.map((one) => ({ ...one, is_child: flag })), ...MEMBERS].slice(0, 3),
        }),
      seats: () =>
        owner.patch(path, { seats: { [walima.id]: { max_party_size: 2 + a, children: b } } }),
      ask: () =>
        owner.put(`/api/admin/questions/${meal.id}`, {
          label_en: 'Meal',
          is_per_person: flag,
          choices,
        }),
    };
    expect([200, 303, 422]).toContain((await changes[kind]()).status);
  }

  const property = fc.asyncProperty(
    fc.array(STEP, { minLength: 8, maxLength: 12 }),
    async (steps) => {
      const household = await add({ at: [walima], seats: 7 });
      for (const step of steps) {
        await take(household, step);
        const guest = await household.at(walima);
        const people = guest.party_size ?? 0;
        const { adults, children, questions } = await countAt(walima);
        const meals = questions[0].choices.reduce((sum, choice) => sum + choice.people, 0);
        expect(adults + children).toBe(people);
        expect(Math.min(adults, children)).toBeGreaterThanOrEqual(0);
        expect(guest.member_ids.length + (guest.unnamed_children ?? 0)).toBeLessThanOrEqual(people);
        expect(meals).toBeLessThanOrEqual(people);
        expect(meals + questions[0].unanswered.people).toBe(people);
      }
      await owner.delete(household.path);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 20, endOnFailure: true });
}, 180_000);
