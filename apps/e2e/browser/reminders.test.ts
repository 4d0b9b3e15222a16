import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test('the admin reads the plan, changes it, and sees a wave go', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const inTwentyDays = new Date(Date.now() + 20 * 86_400_000).toISOString();
  const event = await setUpWedding(api, { starts_at: inTwentyDays });
  await api.post(`/api/admin/events/${event.id}/guests`, {
    name: 'Farhana',
    email: 'f@example.com',
  });
  await dawat.db.updateTable('invitation').set({ status: 'accepted', party_size: 1 }).execute();
  const page = await openAdmin(dawat, '/reminders');
  const wave = (name) => page.getByRole('group', { name });
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();

  await wave('Reminder 7 days before').getByText('who are coming: 1 as of now').waitFor();
  await press('Preview', wave('Reminder 7 days before'));
  await page.frameLocator('iframe').getByText('Lakeside Hall').first().waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('switch', { name: 'Follow-up 3 days' }).press('Space');
  await wave('Follow-up 3 days').getByText('Planned').waitFor();

  await press('Change', wave('Reminder 1 day before'));
  await page.getByLabel('Days before the event').fill('7');
  await press('Save');
  await page.getByText('There is one of this kind on that day already.').waitFor();
  await page.getByLabel('Days before the event').fill('2');
  await page.getByLabel('Time of day').fill('17:30');
  await press('Save');
  await wave('Reminder 2 days before')
    .getByText(/5:30\spm/)
    .waitFor();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });

  await press('Add a reminder or follow-up');
  await page.getByLabel('Days before the event').fill('30');
  await press('Save');
  await wave('Reminder 30 days before').getByText('1 mail in the outbox.').waitFor();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'reminders');

  await press('Remove', wave('Reminder 7 days before'));
  await press('Remove it');
  await wave('Reminder 7 days before').waitFor({ state: 'hidden' });
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => scrollsSideways(page), { timeout: 10_000 }).toBe(false);
  await saveScreenshot(page, 'reminders-phone', { animations: 'disabled' });
});

test('the page says who gets the week-before reminder with another event, and who had it', async () => {
  const dawat = await startDawat();
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
  const first = await setUpWedding(await signInToApi(dawat), { starts_at: inDays(20) });
  const second = await createEvent(dawat.db, { title_en: 'Reception', starts_at: inDays(23) });
  const invitation = { status: 'accepted', party_size: 1 };
  const { household_id } = await createGuest(dawat.db, first, { invitation });
  await createGuest(dawat.db, second, { household_id, invitation });
  const page = await openAdmin(dawat, '/reminders');
  await page.getByText('1 of them will get it earlier').waitFor();

  for (const [{ id }, days] of [
    [second, 9],
    [first, 6],
  ])
    await dawat.db
      .updateTable('event')
      .set({ starts_at: inDays(days) })
      .where('id', '=', id)
      .execute();
  const mails = () => dawat.db.selectFrom('outbox_mail').select('job_id').execute();
  await expect.poll(mails, { timeout: 45_000 }).toHaveLength(1);
  await page.reload();
  await page.getByText('For 1 guest it was part of an earlier mail').waitFor();
  await page.getByText('Gone early').waitFor();
  await page.setViewportSize({ width: 360, height: 740 });
  await saveScreenshot(page, 'reminders-joined', { animations: 'disabled' });
});
