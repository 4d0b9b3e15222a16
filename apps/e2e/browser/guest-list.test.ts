import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

async function startWithSample() {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api, { title_en: 'Our Walima' });
  await api.post('/api/admin/sample');
  return { dawat, api, event };
}

test('a selection lasts across pages, and empties with a filter, a search or a reload', async () => {
  const { dawat } = await startWithSample();
  const page = await openAdmin(dawat, '/guests');
  const send = page.getByRole('button', { name: 'Send invitations' });
  const rowBoxes = page.locator('tbody input[aria-disabled=false]');
  const sendSays = (text) => expect.poll(() => send.textContent()).toBe(text);

  await page.getByRole('status').getByText('650 households').waitFor();
  await rowBoxes.first().check();

  await page.getByLabel('Event', { exact: true }).selectOption({ label: 'Gaye Holud (sample)' });
  await page.getByText('250 guests').waitFor();
  expect(await send.isDisabled()).toBe(true);
  await rowBoxes.first().check();
  await page.getByRole('button', { name: 'Page 2' }).click();
  await expect.poll(() => rowBoxes.first().isChecked()).toBe(false);
  await page.getByLabel('Select this page').check();
  await sendSays('Send invitations (51)');

  await page.getByRole('button', { name: 'Select all 250 matching' }).click();
  await sendSays('Send invitations (250)');
  await rowBoxes.first().uncheck();
  await page.getByLabel('Sort by').selectOption('-name');
  await sendSays('Send invitations (249)');
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'guests', { fullPage: false });

  await page.getByLabel('Language').selectOption('bn');
  await page.getByText('84 guests').waitFor();
  await sendSays('Send invitations');

  await rowBoxes.first().check();
  await page.getByLabel('Search').pressSequentially('লক্ষ্মী');
  await page.getByText('5 guests', { exact: true }).waitFor();
  await sendSays('Send invitations');

  await rowBoxes.first().check();
  await page.reload();
  await page.getByText('5 guests', { exact: true }).waitFor();
  await sendSays('Send invitations');
  expect(await page.getByLabel('Search').inputValue()).toBe('লক্ষ্মী');
});

test('a guest is added, corrected and deleted on a phone', async () => {
  const { dawat, api, event } = await startWithSample();
  const viewport = { width: 360, height: 740 };
  const page = await openAdmin(dawat, `/guests?event_id=${event.id}`, { viewport });
  const dialog = page.getByRole('dialog').first();
  const stored = async () => (await api.get(`/api/admin/guests?event_id=${event.id}`)).items;

  await page.getByRole('button', { name: 'Add guest' }).click();
  await dialog.getByLabel('Name').fill('মোঃ আব্দুল করিম চৌধুরী (বড় মামা), সপরিবারে');
  await dialog.getByLabel('E-mail').fill('karim@example');
  await dialog.getByLabel('Seats').fill('৫');
  await dialog.getByRole('button', { name: 'Save household' }).click();
  await dialog.getByText('This is not an e-mail address').waitFor();
  await dialog.getByLabel('E-mail').fill('Karim@Example.com');
  await dialog.getByRole('button', { name: 'Save household' }).click();
  await dialog.waitFor({ state: 'detached' });
  expect(await stored()).toMatchObject([{ email: 'karim@example.com', max_party_size: 5 }]);
  expect(await scrollsSideways(page)).toBe(false);
  await saveScreenshot(page, 'guests-phone');

  await page.getByRole('button', { name: 'করিম' }).click();
  await dialog.getByRole('textbox', { name: 'E-mail' }).fill('');
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'guest-phone');
  await dialog.getByRole('button', { name: 'Save household' }).click();
  await dialog.waitFor({ state: 'detached' });
  expect(await stored()).toMatchObject([{ email: null, max_party_size: 5 }]);

  await page.getByRole('button', { name: 'করিম' }).click();
  await dialog.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Delete household' }).click();
  await page.getByText('No guests yet').waitFor();
  expect(await stored()).toEqual([]);
});
