import { expect, test } from 'vitest';
import { refusedFields } from '../../testing/app.ts';
import { startImporting } from './testing/importing.ts';

const BOOK = 'Name,Phone\nBoro Mama,01700000101\nPlumber,01700000102\nImam,';

test('unticked rows are left out, and corrected names are remembered as the file spells them', async () => {
  const { upload, guests } = await startImporting();
  const review = { unticked: [3], names: { 2: ' আব্দুল করিম ', 4: 'Imam Saheb' } };
  const { body } = await upload(BOOK, { review });
  expect(body).toMatchObject({ created: 2, rejected: 1, rows: [{}, { is_unticked: true }, {}] });
  const stored = await guests();
  expect(stored).toMatchObject([
    { name: 'Imam Saheb', preferred_locale: 'en' },
    { name: 'আব্দুল করিম', preferred_locale: 'bn' },
  ]);

  expect((await upload(BOOK, { review: { unticked: [3] } })).body).toMatchObject({ unchanged: 2 });
  expect(await guests()).toEqual(stored);
});

test("a nickname corrected to a guest's name is that guest, from then on", async () => {
  const { upload, guests } = await startImporting();
  await upload('Name,Phone\nAbdul Karim,01700000101\nImam Saheb,');
  await upload(BOOK, { review: { unticked: [3], names: { 2: 'Abdul Karim', 4: 'Imam Saheb' } } });
  await upload(BOOK, { review: { unticked: [3] } });
  expect(await guests()).toMatchObject([{ name: 'Abdul Karim' }, { name: 'Imam Saheb' }]);
});

test('unticking a row does not hand its guest to a namesake below', async () => {
  const { upload } = await startImporting();
  await upload('Name\nDriver');
  const { body } = await upload('Name\nDriver\nDriver', { review: { unticked: [2] } });
  expect(body).toMatchObject({ rejected: 1, created: 1 });
});

test('a blank name, or one for a row that is no guest, is refused', async () => {
  const { upload, guests } = await startImporting();
  const refused = await upload(BOOK, { review: { names: { 2: ' ', 9: 'Karim' } } });
  expect(refusedFields(refused)).toEqual(['review.names.2', 'review.names.9']);
  expect(await guests()).toEqual([]);
});
