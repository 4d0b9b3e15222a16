import { expect, test } from 'vitest';
import { row, workbook } from '../../../packages/guest-files/src/testing/workbooks.ts';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { accessibilityViolations, openAdmin, saveScreenshot } from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const buffer = workbook({
  Holud: row(1, 'Name', 'Mobile') + row(2, 'Abdul Karim', 1700000101),
  Notes: '',
  Walima: row(1, 'Mobile', 'Name') + row(2, 8801700000102, 'রহিমা খাতুন'),
});

test('another sheet of a workbook is chosen, also after an empty one, and imported', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const page = await openAdmin(dawat, `/guests?event_id=${event.id}`);
  const dialog = page.getByRole('dialog');
  const sheet = dialog.getByLabel('Sheet', { exact: true });

  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await dialog
    .getByLabel('Guest list file')
    .setInputFiles({ name: 'guests.xlsx', mimeType: 'application/octet-stream', buffer });
  await expect.poll(() => sheet.inputValue()).toBe('Holud');
  await sheet.selectOption('Notes');
  await dialog.getByRole('alert').getByText('is empty').waitFor();
  await sheet.selectOption('Walima');
  await expect.poll(() => dialog.getByLabel('Name in row').inputValue()).toBe('রহিমা খাতুন');
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'import-sheet');

  await dialog.getByRole('button', { name: 'Import 1 guest' }).click();
  await dialog.getByText('1 guest added').waitFor();
  expect((await api.get('/api/admin/guests')).items).toMatchObject([
    { name: 'রহিমা খাতুন', phone: '+8801700000102' },
  ]);
});
