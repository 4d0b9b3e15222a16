import { expect, test } from 'vitest';
import { FORM } from '../testing/guest.ts';
import { accepting, choosing, startWithEvents } from '../testing/household.ts';

const PAST = '2020-01-01T00:00:00Z';

test('one post answers each event, and leaves a blank one as it was', async () => {
  const { events, meal, add, countAt } = await startWithEvents();
  const [holud, akd, walima] = events;
  const [beef, fish] = meal.choices;
  const { members, post, at } = await add();
  const [abdul, rina, tuli] = members;
  const form = {
    [`answer.${holud.id}`]: 'decline',
    [`answer.${akd.id}`]: '',
    ...accepting(walima, [abdul, tuli], { adults: '১', children: 1, companion: 'Nanu' }),
    ...choosing(meal, [abdul, beef], [rina, beef], [tuli, fish], [beef, 2]),
  };
  expect((await post(form)).status).toBe(303);
  expect((await at(holud)).rsvp_status).toBe('declined');
  expect((await at(akd)).rsvp_status).toBe('pending');
  expect(await at(walima)).toMatchObject({
    party_size: 4,
    member_ids: [abdul.id, tuli.id],
    companion: 'Nanu',
    answers: [{ answer: 'Abdul: Beef; Tuli: Fish; Beef × 2' }],
  });
  expect(await countAt(walima)).toMatchObject({
    adults: 2,
    children: 2,
    ages_not_given: 0,
    questions: [{ choices: [{ people: 3 }, { people: 1 }], unanswered: { people: 0 } }],
  });

  // The page posts what stands with a blank answer. A change there is not silently dropped.
  const again = { ...form, [`answer.${walima.id}`]: '' };
  expect((await post(again)).status).toBe(303);
  expect((await post({ ...again, ...choosing(meal, [abdul, fish]) })).status).toBe(422);
  expect((await post({ ...again, ...accepting(akd, [rina], { answer: '' }) })).status).toBe(422);
  expect((await at(walima)).answers[0].answer).toContain('Abdul: Beef');
});

test('a closed, a called-off or a wrong event does not hold back the others', async () => {
  const { db, events, add } = await startWithEvents();
  const [holud, akd, walima] = events;
  const { members, post, at } = await add();
  const set = ({ id }, fields) =>
    db.updateTable('event').set(fields).where('id', '=', id).execute();
  const all = (who) => Object.assign({}, ...events.map((event) => accepting(event, who)));
  const sizes = async () => (await Promise.all(events.map(at))).map((one) => one.party_size);

  expect((await post({ ...all(members), [`adults.${akd.id}`]: 3 })).status).toBe(422);
  expect(await sizes()).toEqual([3, null, 3]);
  await set(holud, { rsvp_deadline: PAST });
  expect((await post(all(members))).status).toBe(303);
  await set(walima, { called_off_at: PAST });
  expect((await post(all(members.slice(1)))).status).toBe(409);
  expect(await sizes()).toEqual([3, 2, 3]);
});

test('"not sure yet" is remembered, frees the seats and counts as unanswered', async () => {
  const { events, add, read } = await startWithEvents();
  const [holud] = events;
  const { members, post, at, record } = await add();
  await post(accepting(holud, members));
  await post({ [`answer.${holud.id}`]: 'unsure' });
  const unsure = { rsvp_status: 'pending', is_unsure: true, party_size: null, member_ids: [] };
  expect(await at(holud)).toMatchObject(unsure);
  expect(await read(`events/${holud.id}/summary`)).toMatchObject({ pending: 1, head_count: 0 });
  expect((await record(holud, { status: 'pending' })).body.is_unsure).toBe(false);
  expect((await record(holud, { status: 'pending', is_unsure: true })).body).toMatchObject(unsure);
  await post({ answer: 'decline' });
  expect(await at(holud)).toMatchObject({ rsvp_status: 'declined', is_unsure: false });
});

test('an old form answers only the first event, and keeps the ticks that can still be true', async () => {
  const { events, meal, add, countAt } = await startWithEvents({ meal: { is_required: true } });
  const [holud, akd, walima] = events;
  const { members, post, at } = await add();
  expect((await post({ answer: 'accept', message: 'Hello' })).status).toBe(303);
  expect(await at(holud)).toMatchObject({ party_size: 1, member_ids: [], message: 'Hello' });
  expect(await at(akd)).toMatchObject({ rsvp_status: 'pending', message: null });
  await post(accepting(holud, members));
  await post({ answer: 'accept', party_size: 4 });
  expect((await at(holud)).member_ids).toHaveLength(3);
  await post({ answer: 'accept', party_size: 2 });
  expect(await at(holud)).toMatchObject({ party_size: 2, member_ids: [] });

  const { id } = walima;
  const fish = { [`q_${meal.id}`]: meal.choices[1].id };
  await post({ [`answer.${id}`]: 'accept', [`party_size.${id}`]: 4, ...fish });
  expect((await countAt(walima)).questions[0].choices[1].people).toBe(4);
});

test('a link answers no other event, ticks nobody else, and makes no member', async () => {
  const { events, add, read, owner } = await startWithEvents();
  const [holud, akd, walima] = events;
  const { id, members, post, at } = await add({ linked: [holud, akd] });
  const other = await add({ name: 'Others' });
  expect((await post(accepting(holud, other.members))).status).toBe(422);
  const form = {
    ...accepting(holud, members, { companion: 'Nanu' }),
    ...accepting(walima, members),
  };
  await post({ ...form, message: 'Need a wheelchair' });
  expect(await at(holud)).toMatchObject({ party_size: 4, message: 'Need a wheelchair' });
  expect((await at(akd)).message).toBe('Need a wheelchair');
  expect(await at(walima)).toMatchObject({ rsvp_status: 'pending', message: null });
  expect((await read(`households/${id}`)).members).toEqual(members);

  const { body } = await owner.get('/api/admin/household-export?format=csv');
  expect(body.match(/wheelchair/g)).toHaveLength(1);
  expect(body).toContain('Coming,4,1,Abdul; Rina; Tuli; Nanu');

  // The name is still in its box, and its seat is given up.
  await post(form);
  expect(await at(holud)).toMatchObject({ party_size: 3, companion: null });
});

test("a page drawn earlier does not erase another member's message", async () => {
  const { events, add, anyone } = await startWithEvents();
  const { post, at, link } = await add();
  async function write(message, message_seen) {
    await post({ [`answer.${events[0].id}`]: 'decline', message, message_seen });
    return (await at(events[1])).message;
  }
  expect(await write('Need a wheelchair', '')).toBe('Need a wheelchair');
  expect((await anyone.get(link)).body).toContain('name="message_seen" value="Need a wheelchair"');
  expect(await write('', '')).toBe('Need a wheelchair');
  expect(await write('With love', '')).toBe('Need a wheelchair\n\nWith love');
  expect(await write('', 'Need a wheelchair\r\n\r\nWith love')).toBeNull();
});

test('a required meal is needed of each person, and never of more', async () => {
  const { events, meal, add } = await startWithEvents({ meal: { is_required: true } });
  const [beef, fish] = meal.choices;
  const { members, post } = await add();
  const [abdul] = members;
  const statusOf = async (...pairs) =>
    (await post({ ...accepting(events[2], [abdul], { adults: 2 }), ...choosing(meal, ...pairs) }))
      .status;
  expect(await statusOf([abdul, ''], [beef, 2])).toBe(422);
  expect(await statusOf([abdul, beef], [beef, 1])).toBe(422);
  expect(await statusOf([abdul, beef], [beef, 2], [fish, 1])).toBe(422);
  expect(await statusOf([abdul, beef], [beef, 2], [fish, 'x'])).toBe(422);
  expect(await statusOf([abdul, beef], [beef, 1], [fish, 1])).toBe(303);
});

test('the public form takes children, and a number for each choice', async () => {
  const { events, meal, owner, anyone, countAt } = await startWithEvents();
  const [, , walima] = events;
  await owner.patch(`/api/admin/events/${walima.id}`, { open_rsvp: true });
  const meals = choosing(meal, [meal.choices[0], 1], [meal.choices[1], 1]);
  const { body: page } = await anyone.get(`/e/${walima.slug}`);
  for (const name of ['children', ...Object.keys(meals)]) expect(page).toContain(`name="${name}"`);
  const form = { name: 'Sumi', phone: '+8801700000101', party_size: 3, children: 1, ...meals };
  await anyone.post(`/e/${walima.slug}/rsvp`, `${new URLSearchParams(form)}`, FORM);
  expect(await countAt(walima)).toMatchObject({
    adults: 2,
    children: 1,
    questions: [{ answered: { people: 2 }, unanswered: { invitations: 1, people: 1 } }],
  });
});

test('a page for one event declines for those who accepted since only when sent again', async () => {
  const { events, add, anyone } = await startWithEvents();
  const [holud] = events;
  const { members, post, at, link } = await add({ at: [holud] });
  const seenOn = ({ body }) =>
    Object.fromEntries([body.match(/name="(seen[^"]+)" value="(\w*)"/).slice(1)]);
  const early = seenOn(await anyone.get(link));
  for (const _tap of [1, 2])
    expect((await post({ ...accepting(holud, members), ...early })).status).toBe(303);

  const no = { [`answer.${holud.id}`]: 'decline' };
  const refused = await post({ ...no, ...early });
  expect(refused.body).toContain('leaves out someone');
  expect((await at(holud)).party_size).toBe(3);
  await post({ ...no, ...seenOn(refused) });
  expect((await at(holud)).rsvp_status).toBe('declined');
});
