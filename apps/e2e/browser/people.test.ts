import { expect, test } from 'vitest';
import { joinTeam, setUpWedding, signInToApi, WALIMA } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
  signInAs,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test('a guest is invited on and has their links replaced', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const walima = await setUpWedding(api);
  await api.post('/api/admin/events', {
    ...WALIMA,
    title_en: 'Gaye Holud',
    starts_at: '2099-02-11T18:00',
  });
  const guest = await api.post(`/api/admin/events/${walima.id}/guests`, { name: 'Rahim Uddin' });

  const page = await openAdmin(dawat, `/guests?event_id=${walima.id}`);
  await page.getByRole('button', { name: 'Select all 1 matching' }).click();
  await page.getByRole('button', { name: 'Invite to another event (1)' }).click();
  await page.getByRole('button', { name: 'Add to the list' }).click();
  await page.getByText('1 guest added to Gaye Holud.').waitFor();

  await page.getByRole('button', { name: 'Rahim Uddin' }).click();
  await page.getByRole('group', { name: 'Gaye Holud' }).getByText('Not yet invited').waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'people-dialog');
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole('button', { name: 'Replace link' }).click();
  await page.getByText('links stop working, for every event').waitFor();
  await saveScreenshot(page, 'people-dialog-phone');
  expect(await scrollsSideways(page)).toBe(false);
  await page.getByRole('button', { name: 'Replace for good' }).click();
  await page.getByText('Their link is replaced for 2 events.').waitFor();
  await expect
    .poll(() => page.getByLabel('Personal link').inputValue())
    .not.toBe(guest.invitation_url);
  expect((await fetch(guest.invitation_url)).status).toBe(404);

  const credentials = { email: 'mama@example.com', password: 'a long enough password' };
  const coHost = await joinTeam(
    dawat,
    api,
    { role: 'co_host', event_ids: [walima.id] },
    credentials,
  );
  await signInAs(page, dawat, coHost);
  await page.goto(`${dawat.url}/admin/guests`);
  await page.getByRole('button', { name: 'Rahim Uddin' }).click();
  await page.getByRole('button', { name: 'Replace link' }).click();
  await page.getByText('links to your events stop working').waitFor();
});
