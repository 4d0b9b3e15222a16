import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test('one pair is merged, and a self-registered guest is told apart', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  for (const guest of [
    { name: 'Rahim Uddin', phone: '01700000101', email: 'rahim@example.com' },
    { name: 'মোঃ রহিম উদ্দিন', phone: '01700000101', known_as: 'Boro Mama' },
    { name: 'Farhana Akter', phone: '01700000102' },
    { name: 'Sumon', phone: '01700000102' },
  ]) {
    await api.post(`/api/admin/events/${event.id}/guests`, guest);
  }
  await dawat.db.updateTable('guest').set({ source: 'self' }).where('name', '=', 'Sumon').execute();

  const page = await openAdmin(dawat, `/guests?event_id=${event.id}`);
  await page.getByRole('link', { name: 'Review 2 possible duplicates' }).click();
  const stranger = page.getByRole('group', { name: 'Farhana Akter and Sumon' });
  await stranger.getByText('can open and answer the invitations of Farhana Akter').waitFor();
  expect(await stranger.getByRole('button', { name: 'Merge' }).isDisabled()).toBe(true);
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'duplicates');
  await page.setViewportSize({ width: 360, height: 740 });
  await saveScreenshot(page, 'duplicates-phone');
  expect(await scrollsSideways(page)).toBe(false);

  await stranger.getByRole('button', { name: 'Not the same' }).click();
  await stranger.waitFor({ state: 'detached' });
  await page.getByRole('radio', { name: 'মোঃ রহিম উদ্দিন' }).check();
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  await page.getByRole('button', { name: 'Merge them' }).click();
  await page.getByText('No possible duplicates').waitFor();
  const left = dawat.db.selectFrom('guest').select(['name', 'email']);
  expect(await left.where('phone', '=', '+8801700000101').execute()).toEqual([
    { name: 'মোঃ রহিম উদ্দিন', email: 'rahim@example.com' },
  ]);
});
