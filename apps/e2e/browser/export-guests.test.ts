import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const BOOK = 'Name,Phone\nBoro Mama,01700000101\nPlumber,01700000102\nরহিমা খাতুন,01700000103';

test('rows are reviewed and imported, and the list and a selection are exported', async () => {
  const dawat = await startDawat();
  const event = await setUpWedding(await signInToApi(dawat));
  const page = await openAdmin(dawat, `/guests?event_id=${event.id}`);
  const dialog = page.getByRole('dialog');
  async function download(control) {
    const [file] = await Promise.all([page.waitForEvent('download'), control.click()]);
    return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
  }

  await page.getByRole('button', { name: 'Import', exact: true }).click();
  expect((await download(dialog.getByText('Download a template'))).name).toBe('guest-list.xlsx');
  await dialog
    .getByLabel('Guest list file')
    .setInputFiles({ name: 'book.csv', mimeType: 'text/csv', buffer: Buffer.from(BOOK) });
  await dialog.getByLabel('Name in row 2').fill('Abdul Karim');
  await dialog.getByRole('checkbox', { name: 'Row 3' }).uncheck();
  await dialog.getByText('Unticked').waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'review-rows');
  await page.setViewportSize({ width: 360, height: 1100 });
  await expect.poll(() => scrollsSideways(page)).toBe(false);
  await saveScreenshot(page, 'review-rows-phone');

  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/preview=false/, (route) => held.then(() => route.continue()));
  await dialog.getByRole('button', { name: 'Import 2 guests' }).click();
  await dialog.getByRole('status').getByText('Importing 2 guests').waitFor();
  release();
  await dialog.getByRole('button', { name: 'Done' }).click();

  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const workbook = await download(dialog.getByRole('button', { name: 'Download' }));
  expect(workbook).toMatchObject({
    name: expect.stringMatching(/\.xlsx$/),
    text: expect.stringMatching(/^PK/),
  });

  await page.getByRole('checkbox', { name: /Abdul Karim/ }).check();
  await page.getByRole('button', { name: 'Export (1)' }).click();
  await dialog.getByLabel('CSV').check();
  await dialog.getByLabel('Include personal links').check();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'review-export-phone');
  const { text } = await download(dialog.getByRole('button', { name: 'Download' }));
  expect(text.trim().split('\n').slice(1)).toEqual([
    expect.stringMatching(/^Abdul Karim,.*\/i\/\w+/),
  ]);
});
