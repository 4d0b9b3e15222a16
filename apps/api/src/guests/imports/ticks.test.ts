import { createEvent, createGuest } from '@dawat/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusedFields } from '../../testing/app.ts';
import { startImporting } from './testing/importing.ts';

const SHEET = `Name,Mobile,Persons,গায়ে হলুদ,Walima
Karim,01700000101,4,✓,Yes
Driver,,,2,হ্যাঁ
Shirin,01700000103,2,না,x
Nobody,01700000104,,,maybe`;

async function startTicking() {
  const app = await startImporting();
  const holud = await createEvent(app.db, { ceremony: 'holud', title_en: 'Holud' });
  const stored = () => app.db.selectFrom('guest').selectAll().orderBy('name').execute();
  const seatsAt = async (event) =>
    (await stored())
      .filter(({ event_id }) => event_id === event.id)
      .map(({ name, max_party_size }) => `${name} ${max_party_size}`);
  const people = async () => new Set((await stored()).map(({ household_id }) => household_id)).size;
  return { ...app, holud, stored, seatsAt, people };
}

test('tick columns fill each event as previewed, one person to a row', async () => {
  const { upload, event, holud, seatsAt, people } = await startTicking();
  const preview = await upload(SHEET, { preview: true });
  const { body } = await upload(SHEET);

  expect({ ...body, import_id: null }).toEqual(preview.body);
  expect(await seatsAt(holud)).toEqual(['Driver 2', 'Karim 4']);
  expect(await seatsAt(event)).toEqual(['Driver 1', 'Karim 4', 'Shirin 2']);
  expect(await people()).toBe(3);
  expect(body).toMatchObject({
    created: 3,
    rejected: 1,
    events: [
      { title: 'Holud', created: 2 },
      { title: 'Walima', created: 3 },
    ],
    problems: [
      { row: 4, field: 'events', value: 'x' },
      { row: 5, field: 'events', value: 'maybe' },
      { row: 5, value: 'Nobody', message: 'This row is ticked for no event.' },
    ],
  });
  expect((await upload(SHEET)).body).toMatchObject({ created: 0, updated: 0, unchanged: 3 });
});

test('a tick added later invites the same person, even one with no contact', async () => {
  const { upload, stored, people } = await startTicking();
  await upload('Name,Holud,Walima\nDriver,,y');
  await upload('Name,Holud,Walima\nDriver,y,y');
  expect([(await stored()).length, await people()]).toEqual([2, 1]);
});

test('a phone changed in the sheet changes in every event', async () => {
  const { upload, stored, people } = await startTicking();
  await upload('Name,Phone,Email,Holud,Walima\nKarim,01700000101,k@example.com,y,y');
  await upload('Name,Phone,Email,Holud,Walima\nKarim,01700000102,k@example.com,y,y');
  expect((await stored()).map(({ phone }) => phone)).toEqual(Array(2).fill('+8801700000102'));
  expect(await people()).toBe(1);
});

test('a household with no contact that is on both lists does not become two', async () => {
  const { upload, db, event, holud, people } = await startTicking();
  const { household_id } = await createGuest(db, event, { name: 'Karim', email: null });
  await createGuest(db, holud, { household_id });
  await upload('Name,Holud,Walima\nKarim,y,y');
  expect(await people()).toBe(1);
});

test('the mapping gives a column to an event, or takes it away', async () => {
  const { upload, event, holud, seatsAt } = await startTicking();
  await upload('Name,Thursday,Walima\nKarim,y,y\nShirin,,y', { mapping: { B: holud.id, C: null } });
  expect([await seatsAt(holud), await seatsAt(event)]).toEqual([['Karim 1'], []]);
  const unknown = await upload(SHEET, { mapping: { D: crypto.randomUUID() } });
  expect(refusedFields(unknown)).toEqual(['mapping.D']);
});

test('a co-host fills only their own events', async () => {
  const { upload, event, holud, signInAs, stored, seatsAt } = await startTicking();
  const as = await signInAs('co_host', [event]);
  for (const preview of [true, false]) {
    expect((await upload(SHEET, { as, preview, mapping: { D: holud.id } })).status).toBe(403);
  }
  expect(await stored()).toEqual([]);
  expect((await upload(SHEET, { as })).body.events).toMatchObject([{ event_id: event.id }]);
  expect(await seatsAt(holud)).toEqual([]);
});

test('simultaneous sheets with their columns in opposite orders make no doubles', async () => {
  const { upload, stored } = await startTicking();
  const sheets = ['Holud,Walima', 'Walima,Holud', 'Holud,Walima', 'Walima,Holud'];
  const reports = await Promise.all(sheets.map((order) => upload(`Name,${order}\nKarim,y,y`)));
  expect(reports.map(({ body }) => body.created).sort()).toEqual([0, 0, 0, 1]);
  expect(await stored()).toHaveLength(2);
});

test('every row is accounted for, and each event gets exactly its ticks', async () => {
  const { upload } = await startTicking();
  const isYes = { '✓': true, জি: true, 3: true, '': false, No: false, '?': false };
  const cell = fc.constantFrom(...Object.keys(isYes));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(cell, cell)), async (more) => {
      const rows = [['✓', '✓'], ['✓', '✓'], ...more];
      const lines = rows.map((cells, at) => `Guest ${at},${cells}`);
      const { body } = await upload(['Name,Holud,Walima', ...lines].join('\n'), { preview: true });
      expect(body.rows.map(({ outcome }) => outcome)).toEqual(
        rows.map((cells) => (cells.some((mark) => isYes[mark]) ? 'created' : 'rejected')),
      );
      expect(body.events.map(({ created }) => created)).toEqual(
        [0, 1].map((at) => rows.filter((cells) => isYes[cells[at]]).length),
      );
    }),
    { seed: 5, numRuns: 25 },
  );
});

test('a self-registered guest who is ticked for another event in an export stays a sign-up', async () => {
  const { db, owner, event, holud, upload, seatsAt, stored } = await startTicking();
  await createGuest(db, event, { name: 'Karim', phone: '+8801700000101', source: 'self' });
  const { body } = await owner.get(`/api/admin/events/${event.id}/guest-export`, { format: 'csv' });
  const [headings, row] = body.split('\r\n');
  await upload(`${headings},Holud,Walima\n${row},yes,yes`);
  expect(await seatsAt(holud)).toEqual(['Karim 1']);
  expect((await stored()).map(({ source }) => source).sort()).toEqual(['self', 'self_copy']);
});
