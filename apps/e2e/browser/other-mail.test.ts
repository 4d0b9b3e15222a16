import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { accessibilityViolations, openAdmin, saveScreenshot } from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test('the bulk screen invites a pending guest, and their dialog sends them a reminder', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  await api.post(`/api/admin/events/${event.id}/guests`, {
    name: 'Rafi Ahmed',
    email: 'rafi@example.com',
  });
  const page = await openAdmin(dawat, `/send?event_id=${event.id}`);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await page.getByText('1 guest in this audience').waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'bulk-send');
  await press('Preview and edit');
  await press('Send 1 invitation');
  await page.getByText('Finished: 1 of 1 rehearsed').waitFor();
  await press('Done');
  await page.getByText('Nobody is in this audience yet').waitFor();

  await page.getByRole('link', { name: 'Guests', exact: true }).click();
  await press('Rafi Ahmed');
  await page.getByLabel('Write to this guest').selectOption('reminder');
  await press('Preview and send');
  await page.getByLabel('Subject').fill('See you soon');
  await saveScreenshot(page, 'single-send');
  await press('Send 1 reminder');
  await page.getByText('Finished: 1 of 1 rehearsed').waitFor();
  const mails = await dawat.db.selectFrom('outbox_mail').select('subject').execute();
  expect(mails).toHaveLength(2);
  expect(mails).toContainEqual({ subject: 'See you soon' });
});
