import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi, WALIMA } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const WORKBOOK = fileURLToPath(new URL('../testing/ceremonies.xlsx', import.meta.url));

test('a workbook with tick columns fills three events, and each import can be undone', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const walima = await setUpWedding(api);
  const addEvent = (ceremony, title_en, starts_at) =>
    api.post('/api/admin/events', { ...WALIMA, ceremony, title_en, title_bn: null, starts_at });
  const holud = await addEvent('holud', 'Gaye Holud', '2099-02-10T19:00');
  const wedding = await addEvent('wedding', 'Wedding', '2099-02-12T19:00');
  const guestsOf = async ({ id }) => (await api.get(`/api/admin/guests?event_id=${id}`)).items;
  const counts = () =>
    Promise.all([holud, wedding, walima].map(async (event) => (await guestsOf(event)).length));
  const page = await openAdmin(dawat, `/guests?event_id=${walima.id}`);
  const dialog = page.getByRole('dialog', { name: 'Import guests' });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await press('Import');
  await dialog.getByLabel('Guest list file').setInputFiles(WORKBOOK);
  await dialog.getByLabel('the sheet “Office”').selectOption('none');
  await dialog.getByLabel('What does the “x” mean?').selectOption('Invited');
  await dialog.getByRole('list', { name: 'Events' }).getByText('3 new').waitFor();
  expect(await dialog.getByLabel('Holud', { exact: true }).inputValue()).toBe(holud.id);
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'ticks-preview');
  await press('Import 6 guests');
  await dialog.getByText('6 guests added.').waitFor();
  await press('Done');

  await press('Import');
  await dialog.getByLabel('Guest list file').setInputFiles(WORKBOOK);
  await dialog.getByLabel('the sheet “Relatives”').selectOption('none');
  await press('Import 1 guest');
  await dialog.getByText('1 guest added.').waitFor();
  expect(await counts()).toEqual([2, 3, 2]);

  await page.setViewportSize({ width: 360, height: 800 });
  await saveScreenshot(page, 'ticks-report-phone');
  await press('Undo import');
  await press('Remove guests');
  await dialog.getByText('1 guest removed.').waitFor();
  await press('Done');

  const [{ id }] = await guestsOf(holud);
  const { invitation_url } = await api.get(`/api/admin/guests/${id}`);
  await fetch(`${invitation_url}/opened`, { method: 'POST' });
  await press('Import');
  await dialog.getByText('6 guests in Gaye Holud, Wedding, Walima').waitFor();
  await press('Undo import');
  await press('Remove guests');
  await dialog.getByText('5 guests removed. 1 stayed: 1 who opened or answered').waitFor();
  expect(await counts()).toEqual([1, 0, 0]);
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  await saveScreenshot(page, 'ticks-undone-phone');
});
