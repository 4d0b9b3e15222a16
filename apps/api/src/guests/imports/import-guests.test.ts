import { readFileSync } from 'node:fs';
import { LIMITS } from '@dawat/domain';
import { createEvent, createGuest } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { refusedFields } from '../../testing/app.ts';
import { startImporting } from './testing/importing.ts';

const sample = (name) => readFileSync(new URL(`testing/lists/${name}`, import.meta.url));
const KARIM = 'Name,Phone,Email,Seats\nKarim,01700000101,karim@example.com,4\n';

test.each(Object.entries(JSON.parse(sample('expected.json'))))(
  '%s gives its guests, and changes nothing the second time',
  async (name, { guests: expected = [], problem_rows = [], refused }) => {
    const { upload, guests } = await startImporting();
    const first = await upload(sample(name));
    const stored = await guests();
    expect(stored).toHaveLength(expected.length);
    if (refused) return expect(refusedFields(first)).toEqual(['file']);

    expect(stored).toEqual(
      expect.arrayContaining(expected.map((guest) => expect.objectContaining(guest))),
    );
    expect(first.body.problems.map(({ row }) => row)).toEqual(problem_rows);
    expect((await upload(sample(name))).body).toMatchObject({ created: 0, updated: 0 });
    expect(await guests()).toEqual(stored);
  },
);

test('a preview writes nothing, and the import does as it said with one audit row', async () => {
  const { upload, guests, db } = await startImporting();
  const audit = () => db.selectFrom('audit_entry').select(['action', 'details']).execute();
  const preview = await upload(sample('damaged-cells.csv'), { preview: true });
  expect([await guests(), await audit()]).toEqual([[], []]);

  const { body } = await upload(sample('damaged-cells.csv'));
  expect({ ...body, import_id: null }).toEqual(preview.body);
  expect(await audit()).toEqual([
    { action: 'guest.imported', details: { created: 3, updated: 0, unchanged: 0, rejected: 1 } },
  ]);
});

test('simultaneous imports of one file make no doubles', async () => {
  const { upload, guests } = await startImporting();
  const reports = await Promise.all([1, 2, 3].map(() => upload(sample('shared-contacts.csv'))));
  expect(reports.map(({ body }) => body.created).sort()).toEqual([0, 0, 5]);
  expect(await guests()).toHaveLength(5);
});

test('the same file undoes no correction made here, but a changed cell is applied', async () => {
  const { upload, guests, edit } = await startImporting();
  await upload(KARIM);
  const corrected = { name: 'Abdul Karim', phone: '+8801700000999', email: 'abdul@example.com' };
  await edit((await guests())[0], corrected);

  expect((await upload(KARIM)).body).toMatchObject({ created: 0, updated: 0, unchanged: 1 });
  const { body } = await upload(KARIM.replace(',4', ',6'));
  expect(body.rows).toMatchObject([{ outcome: 'updated', changed_fields: ['max_party_size'] }]);
  expect(await guests()).toMatchObject([{ ...corrected, max_party_size: 6 }]);
});

test('a guest who was given a phone here is still the row that has none', async () => {
  const { upload, guests, edit } = await startImporting();
  await upload('Name\nImam Saheb');
  await edit((await guests())[0], { phone: '01700000101' });
  expect((await upload('Name\nImam Saheb')).body).toMatchObject({ created: 0, unchanged: 1 });
});

test('a party that accepted keeps its link, answer, seats, address and opt-out', async () => {
  const { upload, guests, db, event } = await startImporting();
  const kept = { name: 'Karim', email: 'karim@example.com', max_party_size: 4 };
  const { invitation } = await createGuest(db, event, {
    ...kept,
    phone: '+8801700000101',
    invitation_type: 'family',
    invitation: { status: 'accepted', party_size: 4 },
  });
  await sql`
    insert into suppression (wedding_id, address_hash, reason, event_id, created_at)
    select id, address_hash(address_key, ${kept.email}), 'opt_out', ${event.id}, now() from wedding
  `.execute(db);
  const { body } = await upload('Name,Phone,Email,Seats,Tags\nKARIM,০১৭০০-০০০১০১,,2,Sylhet');
  expect(body).toMatchObject({ updated: 1, problems: [{ row: 2, field: 'max_party_size' }] });
  expect(await guests()).toMatchObject([{ ...kept, tags: ['Sylhet'], exclusion: 'opted_out' }]);
  const [stored] = await db.selectFrom('invitation').selectAll().execute();
  const { token } = await db.selectFrom('link').select('token').executeTakeFirst();
  expect({ ...stored, token }).toEqual(invitation);
});

test('a namesake on another phone is someone else, and is pointed out', async () => {
  const { upload } = await startImporting();
  await upload(KARIM);
  const { body } = await upload('Name,Phone\nKarim,01700000109');
  expect(body).toMatchObject({ created: 1, problems: [{ row: 2, field: 'name' }] });
});

test('mapping, phone country and defaults are obeyed, and a row outranks the defaults', async () => {
  const { upload, guests } = await startImporting();
  await upload('Name,Ring,Seats\nAmy,07400 123456,\nরহিমা,,1', {
    mapping: { B: 'phone' },
    phone_region: 'GB',
    defaults: { invitation_type: 'family', tags: ['London'] },
  });
  expect(await guests()).toMatchObject([
    { phone: '+447400123456', max_party_size: 4, preferred_locale: 'en', tags: ['London'] },
    { invitation_type: 'single', preferred_locale: 'bn' },
  ]);
});

test('bad input is refused by its field, and nothing is stored', async () => {
  const { upload, guests, owner, event } = await startImporting();
  for (const [fields, field] of [
    [{ mapping: '{' }, 'mapping'],
    [{ mapping: { B: 'fax' } }, 'mapping.B'],
    [{ mapping: { Phone: 'phone' } }, 'mapping.Phone'],
    [{ mapping: { A: null } }, 'file'],
    [{ phone_region: 'XX' }, 'phone_region'],
    [{ defaults: { invitation_type: 'single', max_party_size: 3 } }, 'defaults.max_party_size'],
    [{ colour: 'red' }, 'colour'],
  ]) {
    expect(refusedFields(await upload(KARIM, fields))).toEqual([field]);
  }
  const url = `/api/admin/events/${event.id}/guest-imports`;
  expect(refusedFields(await owner.post(url, {}))).toEqual(['file']);
  const cutShort = await owner.post(url, '--x\r\nContent-', {
    'content-type': 'multipart/form-data; boundary=x',
  });
  expect(refusedFields(cutShort)).toEqual(['file']);
  expect(await guests()).toEqual([]);
});

test('a file past a limit is refused', async () => {
  const { upload } = await startImporting();
  expect((await upload('a'.repeat(LIMITS.fileBytes + 1))).body).toMatchObject({
    status: 413,
    code: 'too_large',
  });
  expect((await upload(`Name\n${'Karim\n'.repeat(LIMITS.fileRows + 1)}`)).body.code).toBe(
    'too_many_rows',
  );
});

test("a co-host cannot import into another's event, nor preview it", async () => {
  const { upload, signInAs, db } = await startImporting();
  const as = await signInAs('co_host', [await createEvent(db)]);
  expect((await upload(KARIM, { as })).status).toBe(403);
  expect((await upload(KARIM, { as, preview: true })).status).toBe(403);
});
