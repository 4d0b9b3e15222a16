import { readTable } from '@dawat/guest-files/testing';
import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { PUBLIC_URL, refusedFields, startApp } from '../../testing/app.ts';

async function startExporting(options) {
  const app = await startApp(options);
  const event = await createEvent(app.db);
  const route = `/api/admin/events/${event.id}/guest-export`;
  const csv = (query) => app.owner.get(route, { format: 'csv', ...query });
  const add = (fields) => createGuest(app.db, event, fields);
  return { ...app, event, route, csv, add };
}

async function rowsOf({ bytes }) {
  const [header, ...rows] = await readTable(bytes);
  return rows.map(({ cells }) => Object.fromEntries(header.cells.map((key, i) => [key, cells[i]])));
}

test('an export has head counts and messages, and answers of only those who are coming', async () => {
  const { db, event, csv, add } = await startExporting();
  const question = await db
    .insertInto('question')
    .values({ event_id: event.id, position: 0, kind: 'text', label_en: 'Allergies' })
    .returning('id')
    .executeTakeFirstOrThrow();
  const answered_at = new Date('2030-01-01T20:00Z');
  for (const [name, invitation] of [
    ['Karim', { status: 'accepted', party_size: 3, answered_at }],
    ['রহিমা', { status: 'declined', message: 'দোয়া' }],
  ]) {
    const invitation_id = (await add({ name, invitation })).invitation.id;
    const answer = { invitation_id, question_id: question.id, text: 'Nuts' };
    await db.insertInto('answer').values(answer).execute();
  }
  expect(await rowsOf(await csv())).toMatchObject([
    {
      Answer: 'Coming',
      'People coming': '3',
      'Answer: Allergies': 'Nuts',
      'Answered at': '2030-01-02 02:00',
    },
    {
      Answer: 'Declined',
      'People coming': '0',
      'Answer: Allergies': '',
      'Message to the hosts': 'দোয়া'.normalize(),
    },
  ]);
  expect(await rowsOf(await csv({ rsvp_status: 'declined' }))).toMatchObject([{ Name: 'রহিমা' }]);
});

test('CSV starts with a byte-order mark, and no cell of it can run as a formula', async () => {
  const { csv, add } = await startExporting();
  await add({ name: '=A1', phone: '+8801700000101', known_as: '@me', note: '-1+1\nmore' });
  const { bytes } = await csv();
  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  for (const cell of ['=A1', '+8801700000101', '@me', '-1+1\nmore']) {
    expect(bytes.toString()).toContain(`"'${cell}"`);
  }
});

test('links go out only when asked for, and are then audited and recorded as shared', async () => {
  const { db, clock, owner, route, csv, add } = await startExporting();
  const [chosen, other] = [await add(), await add()];
  expect((await csv()).body).not.toContain(chosen.invitation.token);

  const file = await owner.post(route, { format: 'csv', links: true, guest_ids: [chosen.id] });
  expect(await rowsOf(file)).toMatchObject([
    { 'Personal link': `${PUBLIC_URL}/i/${chosen.invitation.token}` },
  ]);
  const shared = db.selectFrom('invitation').select(['guest_id', 'link_shared_at']);
  expect(await shared.orderBy('link_shared_at').execute()).toEqual([
    { guest_id: chosen.id, link_shared_at: clock.now() },
    { guest_id: other.id, link_shared_at: null },
  ]);
  expect(
    await db.selectFrom('audit_entry').select('details').orderBy('sequence').execute(),
  ).toEqual([
    { details: { format: 'csv', guests: 2, links: false } },
    { details: { format: 'csv', guests: 1, links: true } },
  ]);
});

test('links to this computer are stamped as a rehearsal', async () => {
  const { csv, add } = await startExporting({ publicUrl: 'http://localhost:3000' });
  await add();
  const file = await csv({ links: true });
  expect((await rowsOf(file))[0]['Personal link']).toMatch(/^REHEARSAL/);
  expect(file.headers['content-disposition']).toContain('-rehearsal.csv');
});

test("an export holds nobody from another event, and is not for that event's co-host", async () => {
  const { db, owner, route, signInAs } = await startExporting();
  const elsewhere = await createEvent(db);
  const { id } = await createGuest(db, elsewhere);
  expect(await rowsOf(await owner.post(route, { format: 'csv', guest_ids: [id] }))).toEqual([]);
  expect((await (await signInAs('co_host', [elsewhere])).get(route)).status).toBe(403);
  for (const guest_ids of [[], Array(2_001).fill(id)]) {
    expect(refusedFields(await owner.post(route, { guest_ids }))).toEqual(['guest_ids']);
  }
});
