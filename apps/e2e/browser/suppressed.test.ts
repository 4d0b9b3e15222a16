import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test('a bounced address is corrected in the list, and an opt-out offers only a call', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  for (const [reason, event_id, guest] of [
    ['hard_bounce', null, { name: 'Farhana Akter', email: 'farhna@example.com' }],
    [
      'opt_out',
      event.id,
      { name: 'Imran Hossain', email: 'imran@example.com', phone: '+8801700000101' },
    ],
  ]) {
    await api.post(`/api/admin/events/${event.id}/guests`, guest);
    const row = await dawat.db
      .selectFrom('wedding')
      .select((eb) => [
        'id as wedding_id',
        eb.fn('address_hash', ['address_key', eb.val(guest.email)]).as('address_hash'),
      ])
      .executeTakeFirstOrThrow();
    await dawat.db
      .insertInto('suppression')
      .values({ ...row, reason, event_id, created_at: new Date() })
      .execute();
  }

  const page = await openAdmin(dawat, '/suppressed');
  await page.getByText('Only they can undo this').waitFor();
  expect(await page.locator('a[href="tel:+8801700000101"]').count()).toBe(1);
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'suppressed');
  await page.setViewportSize({ width: 360, height: 740 });

  const address = page.getByRole('textbox', { name: /^E-mail of/ });
  await address.press('Enter');
  await page.getByText('Type a different address.').waitFor();
  await saveScreenshot(page, 'suppressed-phone');
  expect(await scrollsSideways(page)).toBe(false);
  await address.fill('farhana@example.com');
  await address.press('Enter');
  await page.getByText('Send their invitation again').waitFor();
  expect(await page.getByRole('row', { name: /Farhana/ }).count()).toBe(0);
});
