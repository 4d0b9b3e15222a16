import { describe, expect, test } from 'vitest';
import { startWithGuests } from '../testing/batches.ts';

const COUPLE = { bride_name: 'Nusrat', groom_name: 'Tanvir' };
const sums = (name) => ({ lump_sums: [{ name, heads: 150 }] });

async function addQuestion({ owner, eventPath }, label_en, fields = { kind: 'text' }) {
  return (await owner.post(`${eventPath}/questions`, { label_en, ...fields })).body;
}

/** How each record is saved, what two people saw of it, and the changes that they then make. */
const EDITORS = {
  'the wedding': () => ({
    request: ['put', '/api/admin/wedding', COUPLE],
    seen: { host_email: null },
    edits: [{ host_email: 'a@example.com' }, { host_email: 'b@example.com' }],
  }),
  'an event': ({ eventPath }) => ({
    request: ['patch', eventPath],
    seen: { starts_at: '2030-02-14T13:30:00.000Z' },
    edits: [{ starts_at: '2030-02-15T13:30:00.000Z' }, { starts_at: '2030-02-16T13:30:00.000Z' }],
  }),
  'lump sums': ({ eventPath }) => ({
    request: ['put', `${eventPath}/lump-sums`],
    seen: { lump_sums: [] },
    edits: [sums("Groom's party"), sums('Drivers')],
  }),
  'a guest': ({ guests }) => ({
    request: ['patch', `/api/admin/guests/${guests[0].id}`],
    seen: { note: null },
    edits: [{ note: 'Wheelchair' }, { note: 'Comes late' }],
  }),
  'an answer': ({ guests }) => ({
    request: ['put', `/api/admin/guests/${guests[0].id}/rsvp`],
    seen: { status: 'pending' },
    edits: [{ status: 'accepted' }, { status: 'declined' }],
  }),
  'a question': async (app) => ({
    request: ['put', `/api/admin/questions/${(await addQuestion(app, 'Song')).id}`],
    seen: { label_en: 'Song' },
    edits: [{ label_en: 'A song' }, { label_en: 'Your song' }],
  }),
  async 'the order of questions'(app) {
    const ids = [];
    for (const label of 'abc') ids.push((await addQuestion(app, label)).id);
    const [a, b, c] = ids;
    return {
      request: ['put', `${app.eventPath}/question-order`],
      seen: { question_ids: ids },
      edits: [{ question_ids: [b, a, c] }, { question_ids: [a, c, b] }],
    };
  },
  async 'a wave'({ owner, eventPath }) {
    const wave = { kind: 'reminder', days_before: 20, time_of_day: '10:00', is_on: false };
    const { waves } = (await owner.post(`${eventPath}/reminders`, wave)).body;
    const { id } = waves.find(({ days_before }) => days_before === 20);
    return {
      request: ['patch', `${eventPath}/reminders/${id}`],
      seen: { time_of_day: '10:00' },
      edits: [{ time_of_day: '11:00' }, { time_of_day: '12:00' }],
    };
  },
  async 'a team member'({ owner }) {
    await owner.post('/api/admin/team', { name: 'Mama', role: 'inviter' });
    const [{ id }] = (await owner.get('/api/admin/team')).body.items;
    return {
      request: ['patch', `/api/admin/team/${id}`],
      seen: { name: 'Mama' },
      edits: [{ name: 'Boro Mama' }, { name: 'Choto Mama' }],
    };
  },
};

describe.each(Object.keys(EDITORS))('%s', (name) => {
  test('keeps one of two simultaneous edits, which can be repeated, and a script may overwrite it', async () => {
    const app = await startWithGuests([{}]);
    const { request, seen, edits } = await EDITORS[name](app);
    const [method, path, rest] = request;
    const save = (body) => app.owner[method](path, { ...rest, ...body });

    const replies = await Promise.all(edits.map((edit) => save({ ...edit, seen })));
    const refused = replies.findIndex(({ status }) => status === 409);
    const [lost, kept] = [edits[refused], edits[1 - refused]];
    expect(replies[1 - refused]?.status).toBeLessThan(300);
    expect(replies[refused].body).toMatchObject({ code: 'changed_meanwhile', current: kept });

    expect((await save({ ...kept, seen })).status).toBeLessThan(300);
    expect((await save({ ...lost, seen })).body.current).toEqual(kept);
    expect((await save(lost)).status).toBeLessThan(300);
    expect((await save({ ...kept, seen })).body.current).toEqual(lost);
  });
});

test('only the fields that are named in seen must be unchanged', async () => {
  const { owner, guests } = await startWithGuests([{}]);
  const path = `/api/admin/guests/${guests[0].id}`;
  await owner.patch(path, { note: 'Wheelchair' });
  const { body } = await owner.patch(path, { known_as: 'Mama', seen: { known_as: null } });
  expect(body).toMatchObject({ note: 'Wheelchair', known_as: 'Mama' });
});

test('a repeated request keeps the choice that it added', async () => {
  const app = await startWithGuests([{}]);
  const typed = [{ label_en: 'Beef' }, { label_en: 'Fish' }];
  const question = await addQuestion(app, 'Meal', { kind: 'choice', choices: typed });
  const choices = question.choices.map(({ answer_count, ...choice }) => choice);
  const body = { label_en: 'Meal', choices: [...choices, { label_en: 'Dal' }], seen: { choices } };
  const save = () => app.owner.put(`/api/admin/questions/${question.id}`, body);

  const first = await save();
  expect(first.body.choices).toHaveLength(3);
  expect((await save()).body).toEqual(first.body);
});
