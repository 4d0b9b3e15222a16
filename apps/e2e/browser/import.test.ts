import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const LIST = `Walima guest list
Name;Mobile;E-mail;Coming with
Abdul Karim;01700-000101;karim@example.com;4
রহিমা খাতুন;8.8017E+12;;
;01700000108;;
Total;;;4`;

test('a list is previewed, mapped, imported and reported row by row', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const page = await openAdmin(dawat, `/guests?event_id=${event.id}`);
  const dialog = page.getByRole('dialog');
  const choose = (text) =>
    dialog
      .getByLabel('Guest list file')
      .setInputFiles({ name: 'walima.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await saveScreenshot(page, 'import-choose');
  await choose('Name\n???? ?????');
  await dialog.getByRole('alert').getByText('CSV UTF-8').waitFor();
  await dialog.getByRole('button', { name: 'Choose another file' }).click();

  await choose(LIST);
  await dialog.getByLabel('Coming with', { exact: true }).selectOption('Seats');
  await dialog.getByRole('listitem').getByText('Family of 4').waitFor();
  await dialog.getByText('Excel has shortened this number').waitFor();
  expect((await api.get('/api/admin/guests')).total).toBe(0);
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'import-preview');
  await page.setViewportSize({ width: 360, height: 1100 });
  await saveScreenshot(page, 'import-preview-phone');
  await expect.poll(() => scrollsSideways(page)).toBe(false);

  await dialog.getByRole('button', { name: 'Import 2 guests' }).click();
  await dialog.getByText('2 guests added, 1 row left out.').waitFor();
  await dialog.getByText('With a problem 2').click();
  expect(await dialog.getByRole('listitem').count()).toBe(2);
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'import-report-phone');
  await dialog.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('main').getByText('রহিমা খাতুন').waitFor();
});

test('an import that is repeated after a lost reply says that it was done', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const page = await openAdmin(dawat, `/guests?event_id=${event.id}`);
  // Lost in the page, since a request that the test forwards has no file.
  await page.addInitScript(() => {
    const { fetch } = window;
    let imports = 0;
    window.fetch = async (request) => {
      const response = await fetch(request);
      if (request.url.endsWith('preview=false') && ++imports === 1) throw new TypeError('Lost');
      return response;
    };
  });
  await page.reload();
  const file = { name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('Name\nRina\nBabul') };
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByLabel('Guest list file').setInputFiles(file);
  const button = page.getByRole('button', { name: 'Import 2 guests' });
  await button.click();
  await page.getByText('The server could not be reached.').waitFor();
  await button.click();
  await page.getByText('Your earlier try had imported this file.').waitFor();
  expect((await api.get('/api/admin/guests')).total).toBe(2);
});
