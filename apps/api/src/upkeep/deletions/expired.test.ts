import { createEvent } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startImporting } from '../../guests/imports/testing/importing.ts';
import { eraseExpiredDeletions } from './erase.ts';

const API = '/api/admin';
const FILE = `Name,Phone,Seats,Note,Address
Driver,,1,,
Karim,01700000111,2,Diabetic,12 Lake Road
Rafi,01700000222,3,,
Salma,01700000333,1,,`;

/** Driver and Karim were deleted from the wedding, and Rafi from the event, over 30 days ago. */
async function start(before = () => {}) {
  const app = await startImporting();
  const { owner, db, context } = app;
  await before(app);
  await app.upload(FILE);
  const [driver, karim, rafi] = await app.households();
  await owner.patch(`${API}/households/${karim.id}`, { name: 'Md Karim', phone: '01700000999' });
  await owner.delete(`${API}/guests/${rafi.guests[0].id}`);
  await owner.post(`${API}/household-deletions`, { household_ids: [driver.id, karim.id] });
  await db.updateTable('deletion').set({ deleted_at: '2029-01-01' }).execute();
  for (const _ of ['once', 'again']) await eraseExpiredDeletions(context);
  const outcomes = async (options) =>
    (await app.upload(FILE, options)).body.rows.map((row) =>
      row.is_deleted ? 'deleted' : row.outcome,
    );
  return { ...app, karim, rafi, outcomes };
}
const STAY = ['deleted', 'deleted', 'deleted', 'unchanged'];

test.each([
  ['came from the file', undefined],
  [
    'was first added by hand',
    ({ owner, event }) =>
      owner.post(`${API}/events/${event.id}/guests`, {
        name: 'Rafi',
        phone: '01700000222',
        max_party_size: 3,
        invitation_type: 'family',
      }),
  ],
])('after 30 days, whoever %s still stays deleted', async (_how, before) => {
  const { db, event, outcomes, households, signInAs } = await start(before);
  const as = await signInAs('co_host', [event]);
  for (const options of [{ preview: true }, { as }, {}])
    expect(await outcomes(options)).toEqual(STAY);
  expect((await households()).map(({ name, guests }) => [name, guests.length])).toEqual([
    ['Rafi', 0],
    ['Salma', 1],
  ]);

  const all = (table) => db.selectFrom(table).selectAll().execute();
  expect(JSON.stringify([await all('household'), await all('import_record')])).not.toMatch(
    /Diabetic|Lake/i,
  );
  for (const table of ['invitation', 'link_guest']) expect(await all(table)).toHaveLength(1);
});

test('they can be added by hand, and the file then finds them', async () => {
  const { owner, event, rafi, outcomes, guests } = await start();
  await owner.post(`${API}/events/${event.id}/guests`, { name: 'Karim', phone: '01700000111' });
  await owner.patch(`${API}/households/${rafi.id}`, {
    seats: { [event.id]: { max_party_size: 3 } },
  });
  expect((await outcomes()).map((outcome) => outcome === 'deleted')).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect((await guests()).map(({ name }) => name)).toEqual(['Karim', 'Rafi', 'Salma']);
});

test('a guest who was taken off stays off after a merge', async () => {
  const { db, owner, rafi, outcomes } = await start();
  const holud = await createEvent(db);
  const kept = (await owner.post(`${API}/events/${holud.id}/guests`, { name: 'Rafi Bhai' })).body;
  const merge = { keep_id: kept.household_id, merge_id: rafi.id };
  expect((await owner.post(`${API}/merges`, merge)).status).toBe(200);
  expect(await outcomes()).toEqual(STAY);
});

test('the owner alone still sees them, and can only erase them, which forgets', async () => {
  const { owner, event, karim, outcomes, signInAs } = await start();
  const coHost = await signInAs('co_host', [event]);
  expect((await coHost.get(`${API}/deletions`)).body.total).toBe(0);
  expect((await owner.post(`${API}/households/${karim.id}/restoration`)).status).toBe(404);
  const { items } = (await owner.get(`${API}/deletions`)).body;
  expect(items.map(({ can_undo }) => can_undo)).toEqual([false, false]);
  for (const { id } of items) {
    expect((await owner.post(`${API}/deletions/${id}/restoration`)).status).toBe(404);
    expect((await owner.delete(`${API}/deletions/${id}`)).status).toBe(204);
  }
  expect(await outcomes()).toEqual(['created', 'created', 'created', 'unchanged']);
});
