import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test('a host records an answer, then tags, reseats and deletes a selection, on a phone', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const eventPath = `/api/admin/events/${event.id}`;
  for (const name of ['Rahima Khatun', 'রহিমা বেগম', 'Zahid']) {
    await api.post(`${eventPath}/guests`, { name, invitation_type: 'family' });
  }
  await api.post(`${eventPath}/questions`, { kind: 'text', label_en: 'Diet' });
  const page = await openAdmin(dawat, `/guests?event_id=${event.id}&q=rahima`);
  await page.setViewportSize({ width: 360, height: 800 });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const guests = async () => (await api.get('/api/admin/guests')).items;

  await press('Rahima Khatun');
  await press('Record an answer');
  expect(await page.getByLabel('How many are coming').inputValue()).toBe('');
  await page.getByLabel('How many are coming').fill('5');
  await page.getByLabel('Diet').fill('No beef');
  await saveScreenshot(page, 'record-answer', { fullPage: false });
  expect(await accessibilityViolations(page)).toEqual([]);
  await press('Save answer');
  await page.getByRole('definition').getByText('No beef').waitFor();
  await page.getByLabel('Phone', { exact: true }).press('Escape');

  await press('Select all 2 matching');
  await page.getByRole('button', { name: 'Tag (2)' }).waitFor();
  await saveScreenshot(page, 'selection-actions');
  expect(await scrollsSideways(page)).toBe(false);
  await press('Tag (2)');
  await page.getByLabel('Add tags').first().fill('Sylhet');
  await press('Change 2 guests');
  await page.getByText('2 guests changed.').waitFor();

  await press('Select all 2 matching');
  await press('Set type and seats (2)');
  await page.getByRole('textbox', { name: 'Seats' }).fill('2');
  await saveScreenshot(page, 'selection-seats', { fullPage: false });
  await press('Change 2 guests');
  await page.getByText('1 guest kept the seats').waitFor();
  expect((await guests()).filter(({ tags }) => tags.includes('Sylhet'))).toMatchObject([
    { max_party_size: 4, party_size: 5 },
    { max_party_size: 2 },
  ]);

  await press('Select all 2 matching');
  await press('Delete (2)');
  await press('Delete 2 guests');
  await page.getByText('No guest matches').waitFor();
  expect(await guests()).toMatchObject([{ name: 'Zahid' }]);
});
