import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openPage,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test('a visit counts as opened, and an acceptance is withdrawn after a confirmation', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const guest = await api.post(`/api/admin/events/${event.id}/guests`, { name: 'Shirin Akter' });
  const stored = () => api.get(`/api/admin/guests/${guest.id}`);
  const page = await openPage({ viewport: { width: 320, height: 640 } });

  await page.goto(guest.invitation_url);
  await expect.poll(async () => (await stored()).opened_at).not.toBeNull();

  await page.getByRole('button', { name: 'Accept with joy' }).click();
  await page.getByRole('link', { name: 'Can no longer come?' }).click();
  await page.getByRole('link', { name: 'বাংলা' }).click();
  await page.getByRole('heading', { name: 'আসতে পারছেন না?' }).waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  await saveScreenshot(page, 'cancellation');
  expect((await stored()).rsvp_status).toBe('accepted');

  await page.getByRole('button').click();
  await page.getByRole('heading', { name: 'জানানোর জন্য ধন্যবাদ' }).waitFor();
  expect((await stored()).rsvp_status).toBe('cancelled');
});
