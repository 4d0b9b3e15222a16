import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  openPage,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test('an inviter joins by link in Bangla, is given guests, and leaves them in sight', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  for (const name of ['Rahima', 'Zahid'])
    await api.post(`/api/admin/events/${event.id}/guests`, { name });
  const page = await openAdmin(dawat, '/team');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await press('Add a person');
  await page.getByLabel('Name').fill('বড় মামা');
  await press('Add, and make their link');
  const link = await page.getByLabel('One-time link').inputValue();
  await press('Done');

  const phone = await openPage({ viewport: { width: 360, height: 640 }, locale: 'bn-BD' });
  await phone.goto(link);
  await phone.getByText('স্বাগতম, বড় মামা').waitFor();
  await saveScreenshot(phone, 'team-join');
  expect(await accessibilityViolations(phone)).toEqual([]);
  await phone.getByRole('button', { name: 'যোগ দিন' }).click();
  await phone.waitForURL('**/admin/desk');
  await phone.goto(`${dawat.url}/admin`, { waitUntil: 'commit' });
  await phone.waitForURL('**/admin/desk');

  await page.goto(`${dawat.url}/admin/guests?event_id=${event.id}&inviter_id=none`);
  await press('Select all 2 matching');
  await press('Assign to a relative (2)');
  await page.getByRole('dialog').getByLabel('Relative').selectOption({ label: 'বড় মামা' });
  await press('Change 2 guests');
  await page.getByText('No guest matches').waitFor();

  await page.getByRole('link', { name: 'Team' }).click();
  await page.getByRole('link', { name: '2 guests' }).waitFor();
  await saveScreenshot(page, 'team');
  expect(await accessibilityViolations(page)).toEqual([]);
  await page.setViewportSize({ width: 360, height: 800 });
  await press('End access');
  await press('End their access');
  await page.getByText('can no longer see 2 guests').waitFor();
  await saveScreenshot(page, 'team-phone');
  expect(await scrollsSideways(page)).toBe(false);
  await phone.reload();
  await phone.getByText('এই ফোনে সাইন ইন করা নেই').waitFor();
});
