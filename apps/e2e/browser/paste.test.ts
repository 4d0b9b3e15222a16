import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { accessibilityViolations, openAdmin, saveScreenshot } from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test('pasted lines, cells and cards are previewed, and the text is kept on going back', async () => {
  const dawat = await startDawat();
  const event = await setUpWedding(await signInToApi(dawat));
  const page = await openAdmin(dawat, `/guests?event_id=${event.id}`);
  const dialog = page.getByRole('dialog');
  const box = dialog.getByLabel('Or paste a list');
  const preview = () => dialog.getByRole('button', { name: 'Preview pasted list' }).click();
  await page.getByRole('button', { name: 'Import', exact: true }).click();

  for (const text of [
    'Abdul Karim\t01700000101\t4',
    'BEGIN:VCARD\nVERSION:2.1\nFN;ENCODING=QUOTED-PRINTABLE:Abdul=20Karim\nEND:VCARD',
    'Sylhet:\n১। Abdul Karim 01700-000101 (4)',
  ]) {
    await box.fill(text);
    await preview();
    await dialog.getByRole('button', { name: 'Import 1 guest' }).waitFor();
    await dialog.getByRole('button', { name: 'Choose another file' }).click();
    expect(await box.inputValue()).toBe(text);
  }
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'import-paste');
  await page.setViewportSize({ width: 360, height: 800 });
  await saveScreenshot(page, 'import-paste-phone');

  await preview();
  await dialog.getByRole('button', { name: 'Import 1 guest' }).click();
  await dialog.getByRole('button', { name: 'Done' }).click();
  await page.getByRole('main').getByText('Abdul Karim').waitFor();
});
