import { HOST_NAME_PLACEHOLDER } from '@dawat/domain';
import { createEvent, createGuest, createJob } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { refusedFields, startApp } from '../../testing/app.ts';

async function startDashboard(fields) {
  const app = await startApp();
  const event = await createEvent(app.db, fields);
  const path = `/api/admin/events/${event.id}`;
  const read = async () => (await app.owner.get(`${path}/dashboard`)).body;
  const list = (filters) => app.owner.get('/api/admin/guests', { event_id: event.id, ...filters });
  const add = (invitation, guest) =>
    createGuest(app.db, event, {
      invitation_type: 'family',
      max_party_size: 5,
      invitation,
      ...guest,
    });
  return { ...app, event, path, read, list, add };
}

const coming = (party_size, answered_at = '2030-01-05T10:00Z') => ({
  status: 'accepted',
  party_size,
  answered_at,
});

/** A guest in each state that the dashboard tells apart, and one in another event. */
async function startWithAnswers() {
  const app = await startDashboard();
  const { db, owner, path, add, clock } = app;
  const ask = async (question) => (await owner.post(`${path}/questions`, question)).body;
  const choices = [{ label_en: 'Beef' }, { label_en: 'Fish' }];
  const meal = await ask({ kind: 'choice', label_en: 'Meal', choices });
  const song = await ask({ kind: 'text', label_en: 'Song' });
  const inviter_id = (await app.signInAs('inviter')).user.id;
  const insert = (table, row) => db.insertInto(table).values(row).execute();
  const answer = ({ invitation }, { id }, given) =>
    insert('answer', { invitation_id: invitation.id, question_id: id, ...given });
  const mail = (guest, status) =>
    createJob(db, [guest], { status, created_at: clock.now(), finished_at: clock.now() });

  const family = await add({ ...coming(4), opened_at: clock.now() }, { inviter_id });
  const couple = await add(coming(2, '2030-01-07T10:00Z'), { source: 'self' });
  const withdrawn = await add({ status: 'cancelled', answered_at: '2030-01-07T11:00Z' });
  await add(coming(3));
  await add({ status: 'declined', answered_at: '2030-01-05T09:00Z' });
  for (const guest of [family, couple, withdrawn]) {
    await answer(guest, meal, { choice_id: meal.choices[0].id });
  }
  await answer(family, song, { text: 'Lila Bali' });
  await mail(family, 'delivered');
  await mail(await add({}, { inviter_id, max_party_size: 7 }), 'sent');
  await mail(await add({}, { email: 'gone@example.com' }), 'bounced');
  await sql`
    insert into suppression (wedding_id, address_hash, reason, created_at)
    select id, address_hash(address_key, 'gone@example.com'), 'hard_bounce', now() from wedding
  `.execute(db);
  await createGuest(db, await createEvent(db), { invitation: coming(1), inviter_id });
  return app;
}

test('heads are people, and questions count only the guests who are coming', async () => {
  const { progress, head_count, relatives, attention } = await (await startWithAnswers()).read();
  expect(progress).toMatchObject({ listed: 7, invited: 6, opened: 1, answered: 5, failed: 1 });
  expect(progress).toMatchObject({
    confirmed_heads: 9,
    possible_heads: 12,
    self_registered_heads: 2,
  });
  expect(head_count.questions).toMatchObject([
    {
      choices: [
        { invitations: 2, people: 6 },
        { invitations: 0, people: 0 },
      ],
      unanswered: { invitations: 1, people: 3 },
    },
    { answered: { invitations: 1, people: 4 }, unanswered: { invitations: 2, people: 5 } },
  ]);
  expect(relatives).toMatchObject([{ listed: 2 }, { listed: 5, inviter_id: null }]);
  expect(attention.bounced).toBe(1);
});

test('every number agrees with its list and with the export of that list', async () => {
  const { read, list, owner, path } = await startWithAnswers();
  const { progress, relatives, head_count, days, attention } = await read();
  const accepted = { rsvp_status: 'accepted' };
  const claimsOf = (share, within) =>
    [
      [{}, { invitations: share.listed, people: share.confirmed_heads }],
      [{ delivery: 'invited' }, { invitations: share.invited }],
      [{ delivery: 'opened' }, { invitations: share.opened }],
      [{ delivery: 'failed' }, { invitations: share.failed }],
      [{ has_answered: true }, { invitations: share.answered }],
      [accepted, { invitations: share.accepted, people: share.confirmed_heads }],
      [{ ...accepted, source: 'self' }, { people: share.self_registered_heads }],
      [{ rsvp_status: 'declined' }, { invitations: share.declined }],
      [{ rsvp_status: 'cancelled' }, { invitations: share.cancelled }],
      [{ rsvp_status: 'pending' }, { invitations: share.pending, seats: share.possible_heads }],
    ].map(([filters, claim]) => [{ ...filters, ...within }, claim]);
  const claims = [
    ...claimsOf(progress),
    ...relatives.flatMap((share) => claimsOf(share, { inviter_id: share.inviter_id ?? 'none' })),
    [accepted, { people: head_count.confirmed }],
    [{ exclusion: 'hard_bounce' }, { invitations: attention.bounced }],
    [{ change: 'not_yet_told' }, { invitations: attention.not_yet_told }],
    ...head_count.questions.flatMap(({ id, choices, answered, unanswered }) => [
      [{ answered_question_id: id }, answered],
      [{ unanswered_question_id: id }, unanswered],
      ...choices.map(({ id, invitations, people }) => [{ choice_id: id }, { invitations, people }]),
    ]),
    ...days.flatMap(({ answered_from, answered_before, ...day }) => [
      [{ answered_from, answered_before }, { invitations: day.answered }],
      [{ answered_from, answered_before, ...accepted }, { invitations: day.accepted }],
    ]),
  ];
  const sum = (rows, field) => rows.reduce((total, row) => total + Number(row[field]), 0);

  for (const [filters, claim] of claims) {
    const { total, items } = (await list(filters)).body;
    const listed = { invitations: total, people: sum(items, 'party_size') };
    const seats = sum(items, 'max_party_size');
    expect({ ...listed, seats }, JSON.stringify(filters)).toMatchObject(claim);

    const file = await owner.get(`${path}/guest-export`, { format: 'csv', ...filters });
    const [headings, ...rows] = file.body
      .trim()
      .split('\r\n')
      .map((row) => row.split(','));
    const people = sum(rows, headings.indexOf('People coming'));
    expect({ invitations: rows.length, people }, JSON.stringify(filters)).toEqual(listed);
  }
});

test("days end at the event's midnight, also when its clocks change", async () => {
  const { add, read, list } = await startDashboard({ time_zone: 'Europe/London' });
  for (const at of ['03-31T00:00:00', '03-31T22:59:59.999', '03-31T23:00:00']) {
    await add(coming(1, `2030-${at}Z`));
  }
  const { days } = await read();
  expect(days).toMatchObject([
    { date: '2030-03-31', answered: 2 },
    { date: '2030-04-01', answered: 1 },
  ]);
  const { answered_from, answered_before } = days[0];
  expect((await list({ answered_from, answered_before })).body.total).toBe(2);
  expect(refusedFields(await list({ answered_from: '0000-01-01T00:00:00Z' }))).toEqual([
    'answered_from',
  ]);
});

test('an event with no guests shows zeros, its placeholder hosts and a paused sender', async () => {
  const { read, db } = await startDashboard({ host_name_1: HOST_NAME_PLACEHOLDER });
  expect((await read()).attention.is_sender_paused).toBe(false);
  const pause = { pause_reason: 'restored', paused_until: '2199-01-01' };
  await db.updateTable('sender').set(pause).execute();
  expect(await read()).toMatchObject({
    progress: { listed: 0, confirmed_heads: 0 },
    head_count: { total: 0 },
    relatives: [],
    days: [],
    attention: { needs_hosts: true, is_sender_paused: true },
  });
});

test('lump sums add to the head count once, and a refused edit changes nothing', async () => {
  const { add, read, owner, path, db, signInAs } = await startDashboard();
  await add(coming(4));
  const save = (lump_sums, who = owner) => who.put(`${path}/lump-sums`, { lump_sums });
  const lump_sums = [
    { name: 'বরযাত্রী', heads: 150 },
    { name: 'Drivers', heads: 30 },
  ];
  await save(lump_sums);
  await save(lump_sums);

  const refusal = await save([lump_sums[0], { name: ' ', heads: 0 }]);
  expect(refusedFields(refusal)).toEqual(['lump_sums.1.name', 'lump_sums.1.heads']);
  expect(refusedFields(await save(Array(21).fill(lump_sums[0])))).toEqual(['lump_sums']);
  const outsider = await signInAs('co_host', [await createEvent(db)]);
  expect((await save([], outsider)).status).toBe(403);
  expect((await outsider.get(`${path}/dashboard`)).status).toBe(403);
  expect((await read()).head_count).toMatchObject({ confirmed: 4, lump_sums, total: 184 });

  expect((await save([])).body.total).toBe(4);
  const audit = await db.selectFrom('audit_entry').select('details').orderBy('sequence').execute();
  expect(audit.map(({ details }) => details.heads)).toEqual([180, 180, 0]);
});
