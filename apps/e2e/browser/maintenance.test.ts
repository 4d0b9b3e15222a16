import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test('the owner reads the checks, exports, erases, and changes their password', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  await api.post(`/api/admin/events/${event.id}/guests`, { name: 'Rahima' });
  const page = await openAdmin(dawat, '/maintenance');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const see = (text) => page.getByText(text).waitFor();
  async function inspect(name) {
    expect(await accessibilityViolations(page)).toEqual([]);
    expect(await scrollsSideways(page)).toBe(false);
    await saveScreenshot(page, name);
  }

  await see('its schema is up to date');
  expect(await page.getByText(/^(Backup|Public address|Mail service)$/).count()).toBe(0);
  await see('An event is still to come.');
  await inspect('maintenance');
  await press('Export');
  const download = page.waitForEvent('download');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Download/ })
    .click();
  expect((await download).suggestedFilename()).toMatch(/\.xlsx$/);

  await page.setViewportSize({ width: 360, height: 640 });
  await press('Erase for good');
  await page.getByText('Type “erase all guests”.', { exact: true }).waitFor();
  await page.getByLabel('To confirm').fill('erase all guests');
  await press('Erase for good');
  await see('The guest data is erased.');
  await see('Guests: 0');
  await inspect('maintenance-erased');

  await press('Menu');
  await page.getByRole('link', { name: 'Your account' }).click();
  await press('Sign out other devices');
  await see('Only this device is signed in.');
  await expect(api.get('/api/session')).rejects.toThrow('signed_out');
  await page.getByLabel('Current password').fill(dawat.settings.ADMIN_PASSWORD);
  await page.getByLabel('New password').fill('another long password');
  await press('Change password');
  await see('Your password is changed.');
  await inspect('account');
});
