import { migrateDown, migrateUp } from '@dawat/db';
import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startImporting } from './testing/importing.ts';

const phone = (end) => `+880170000${end}`;
const family = (max_party_size) => ({ invitation_type: 'family', max_party_size });

test('what each guest remembered of files before there were households still counts', async () => {
  const { db, event, upload, guests, households } = await startImporting();
  while (!(await migrateDown(db)).includes('040_import_memory'));
  async function imported(fields, imported_name, imported_values) {
    const guest = await createGuest(db, event, { source: 'import', email: null, ...fields });
    const memory = { imported_name, imported_values };
    await db.updateTable('place').set(memory).where('id', '=', guest.id).execute();
    return guest;
  }
  const karim = await imported(
    { name: 'Abdul Karim', phone: phone('0999'), ...family(6) },
    'Karim',
    {
      phone: phone('0101'),
      ...family(2),
      spellings: ['Boro Mama'],
    },
  );
  const salma = { phone: phone('0102'), ...family(2) };
  await imported({ name: 'Salma', ...salma }, 'Salma', salma);
  const merged = { name: 'Korim', phone: phone('0103'), source: 'import' };
  const imported_as = {
    ...merged,
    imported_name: 'Korim',
    imported_values: { phone: merged.phone },
  };
  await db
    .insertInto('merged_guest')
    .values({ id: crypto.randomUUID(), guest_id: karim.id, imported_as })
    .execute();
  await migrateUp(db);

  const file = 'Name,Phone,Seats\nKarim,01700000101,2\nSalma,01700000102,2\nKorim,01700000103,';
  expect((await upload(file, { preview: true })).body).toMatchObject({
    unchanged: 3,
    problems: [],
  });
  const { body } = await upload(file.replaceAll(',2', ',3').replace('0102', '0888'));
  expect(body).toMatchObject({ created: 0, problems: [{ row: 2, value: '3', kept: '6' }] });
  expect(await guests()).toMatchObject([
    { name: 'Abdul Karim', phone: phone('0999'), max_party_size: 6 },
    { phone: phone('0888'), max_party_size: 3 },
  ]);
  await upload('Name,Phone\nBoro Mama,01700000101', { to: await createEvent(db) });
  expect(await households()).toMatchObject([{ phone: phone('0999'), guests: [{}, {}] }, {}]);
});
