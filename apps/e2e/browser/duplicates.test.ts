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
  const sumon = await dawat.db
    .updateTable('household')
    .set({ source: 'self' })
    .where('name', '=', 'Sumon')
    .returning('id')
    .executeTakeFirst();
  await dawat.db
    .updateTable('place')
    .set({ source: 'self' })
    .where('household_id', '=', sumon.id)
    .execute();

  const page = await openAdmin(dawat, `/guests?event_id=${event.id}`);
  await page.getByRole('link', { name: 'Review 2 possible duplicates' }).click();
  const stranger = page.getByRole('group', { name: 'Farhana Akter and Sumon' });
  await stranger.getByText('Self-registered with').waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'duplicates');
  await page.setViewportSize({ width: 360, height: 740 });
  await saveScreenshot(page, 'duplicates-phone');
  expect(await scrollsSideways(page)).toBe(false);

  await stranger.getByRole('button', { name: 'Not the same' }).click();
  await stranger.waitFor({ state: 'detached' });
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  await page.getByRole('radio', { name: 'মোঃ রহিম উদ্দিন' }).check();
  await saveScreenshot(page, 'duplicates-merge', { fullPage: false });
  await page.getByRole('button', { name: 'Merge them' }).click();
  await page.getByText('No possible duplicates').waitFor();
  const left = dawat.db.selectFrom('guest').select(['name', 'email']);
  expect(await left.where('phone', '=', '+8801700000101').execute()).toEqual([
    { name: 'মোঃ রহিম উদ্দিন', email: 'rahim@example.com' },
  ]);
});

test('the host picks what to take from a sign-up, whose link then ends', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  await dawat.db.updateTable('event').set({ open_rsvp: true }).execute();
  const phone = '01700000101';
  await api.post(`/api/admin/events/${event.id}/guests`, { name: 'Rahim Uddin', phone });
  const post = (url, form) => fetch(url, { method: 'POST', body: new URLSearchParams(form) });
  const typed = { name: 'Md Rahim Uddin', phone, email: 'someone.else@example.com', party_size: 3 };
  const { url: link } = await post(`${dawat.url}/e/${event.slug}/rsvp`, typed);

  const page = await openAdmin(dawat, '/duplicates');
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  const merge = page.getByRole('button', { name: 'Merge them' });
  await page.getByText('The listed household is kept.').waitFor();
  expect(await merge.isDisabled()).toBe(true);
  await page.getByRole('radio', { name: 'party of 3' }).check();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'duplicates-picks');

  await post(`${link}/rsvp`, { answer: 'accept', party_size: 4 });
  await merge.click();
  await page.getByText('Look again, then merge').waitFor();
  await page.getByRole('radio', { name: 'party of 4' }).check();
  await merge.click();
  await page.getByText('No possible duplicates').waitFor();
  const left = dawat.db.selectFrom('guest').innerJoin('invitation', 'guest_id', 'guest.id');
  expect(await left.select(['name', 'email', 'party_size']).execute()).toEqual([
    { name: 'Rahim Uddin', email: null, party_size: 4 },
  ]);

  await page.goto(link);
  await page.getByText('Please use the link from the family').waitFor();
  await saveScreenshot(page, 'link-ended');
});
