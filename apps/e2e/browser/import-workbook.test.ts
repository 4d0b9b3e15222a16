import { expect, test } from 'vitest';
import { row, workbook } from '../../../packages/guest-files/src/testing/workbooks.ts';
import { setUpWedding, signInToApi, WALIMA } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const buffer = workbook({
  Holud: row(1, 'Name', 'Mobile') + row(2, 'Abdul Karim', 1700000101) + row(3, 'Rafi'),
  Notes: '',
  Walima: row(1, 'Mobile', 'Name') + row(2, 8801700000102, 'রহিমা খাতুন'),
  Office: row(1, 'Name', 'Coming with') + row(2, 'Table 1') + row(3, 'Sean', 3),
});

async function startImport(name, buffer) {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const walima = await setUpWedding(api);
  const holud = await api.post('/api/admin/events', {
    ...WALIMA,
    ceremony: 'holud',
    title_en: 'Gaye Holud',
    title_bn: null,
  });
  const page = await openAdmin(dawat, `/guests?event_id=${walima.id}`);
  await page.setViewportSize({ width: 360, height: 800 });
  const dialog = page.getByRole('dialog', { name: 'Import guests' });
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await dialog
    .getByLabel('Guest list file')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
  const guestsOf = async ({ id }) => (await api.get(`/api/admin/guests?event_id=${id}`)).items;
  return { page, dialog, walima, holud, guestsOf };
}

test('each sheet goes to its event once the questions are answered, and Escape asks first', async () => {
  const { page, dialog, walima, holud, guestsOf } = await startImport('guests.xlsx', buffer);
  expect(await dialog.getByRole('button', { name: 'Answer 1 question above' }).isDisabled()).toBe(
    true,
  );
  await saveScreenshot(page, 'import-sheets-phone');
  await dialog.getByLabel('the sheet “Office”').selectOption('Walima');
  await dialog.getByLabel('holds small numbers').selectOption('Seats');
  await dialog.getByLabel('the headings').selectOption('tags');
  await dialog.getByText('Family of 3').waitFor();
  await saveScreenshot(page, 'import-questions-phone');
  await dialog.getByRole('checkbox', { name: 'Holud row 3' }).uncheck();
  await dialog.getByRole('button', { name: 'Import 3 guests' }).waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  await saveScreenshot(page, 'import-sheet-rows-phone');

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Keep reviewing' }).click();
  await dialog.getByRole('button', { name: 'Import 3 guests' }).click();
  await dialog.getByText('3 guests added').waitFor();
  expect(await guestsOf(holud)).toMatchObject([{ name: 'Abdul Karim' }]);
  expect(await guestsOf(walima)).toMatchObject([
    { name: 'Sean', max_party_size: 3, tags: ['Table 1'] },
    { name: 'রহিমা খাতুন', phone: '+8801700000102' },
  ]);
  await page.keyboard.press('Escape');
  await expect.poll(() => page.getByRole('dialog').count()).toBe(0);
});

test('a CSV that is not UTF-8 is read in the chosen encoding, and a double click imports it once', async () => {
  const { page, dialog, walima, guestsOf } = await startImport(
    'guests.csv',
    Buffer.from('Name\nRen\xe9e O\x92Neil', 'latin1'),
  );
  const encoding = dialog.getByLabel('This file is not UTF-8');
  await encoding.waitFor();
  await saveScreenshot(page, 'import-encoding-phone');
  await encoding.selectOption('Western European (Windows)');
  let imports = 0;
  page.on('request', (request) => {
    if (request.url().includes('preview=false')) imports += 1;
  });
  await dialog.getByRole('button', { name: 'Import 1 guest' }).evaluate((button) => {
    button.click();
    button.click();
  });
  await dialog.getByText('1 guest added.').waitFor();
  expect(imports).toBe(1);
  expect(await guestsOf(walima)).toMatchObject([{ name: 'Renée O’Neil' }]);
});

test("the whole wedding's revised list shows its clashes first, and an update can be undone", async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const walima = await setUpWedding(api);
  const guests = async () => (await api.get(`/api/admin/guests?event_id=${walima.id}`)).items;
  const page = await openAdmin(dawat, '/guests');
  await page.setViewportSize({ width: 360, height: 800 });
  const dialog = page.getByRole('dialog', { name: 'Import guests' });
  async function choose(rows) {
    await page.getByRole('button', { name: 'Import', exact: true }).click();
    const buffer = Buffer.from(`Name,Phone,Seats\n${rows.join('\n')}`);
    await dialog
      .getByLabel('Guest list file')
      .setInputFiles({ name: 'guests.csv', mimeType: 'text/csv', buffer });
    await dialog.getByLabel('Which event is this list for?').selectOption('Walima');
  }
  const rafi = 'Rafi,01700000103,1';
  await choose(['Karim,01700000101,2', rafi, 'Salma,01700000102,2', 'Tania,,1', 'Tania,,1']);
  await dialog.getByRole('button', { name: 'Import 5 guests' }).click();
  await dialog.getByRole('button', { name: 'Done' }).click();
  const [karim, deleted] = await guests();
  await api.patch(`/api/admin/guests/${karim.id}`, { max_party_size: 6 });
  await api.delete(`/api/admin/guests/${deleted.id}`);

  await choose(['Karim,01700000101,3', rafi, 'Salma,01700000999,2', 'Tania,01700000104,1']);
  await dialog.getByLabel('6 was set by hand, but the file says 3').waitFor();
  await dialog.getByText('Stays deleted', { exact: true }).waitFor();
  await saveScreenshot(page, 'import-clashes-phone');
  await dialog.getByText(/Phone: .*102 → .*999/).scrollIntoViewIfNeeded();
  await saveScreenshot(page, 'import-changes-phone');
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  expect(await dialog.getByRole('button', { name: 'Answer 1 question' }).isDisabled()).toBe(true);
  await dialog.getByLabel('Decide later').check();
  await dialog.getByRole('button', { name: 'Import 2 guests' }).click();
  await dialog.getByText('1 guest added, 1 updated').waitFor();

  await dialog.getByRole('button', { name: 'Undo import' }).click();
  await saveScreenshot(page, 'import-undo-phone');
  await page.getByRole('button', { name: 'Put everything back' }).click();
  await dialog.getByText('1 guest removed. 1 household changed back.').waitFor();
  expect(await guests()).toMatchObject([
    { max_party_size: 6 },
    { phone: '+8801700000102' },
    {},
    {},
  ]);
});
