import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const GUESTS = [
  { name: "Sean O'Neil", email: 'sean@example.com', phone: '01700000101', max_party_size: 4 },
  { name: 'Sean ONeil', phone: '01700000101' },
  {
    name: 'মোঃ আব্দুল করিম চৌধুরী (বড় মামা), সপরিবারে',
    email: 'karim@example.com',
    preferred_locale: 'bn',
  },
];

test('every screen of the admin names no setting, and passes axe on a desktop and at 360 px', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const base = `/api/admin/events/${event.id}`;
  const guests = [];
  for (const guest of GUESTS) guests.push(await api.post(`${base}/guests`, guest));
  const guest_ids = guests.map(({ id }) => id);
  const { messages } = await api.post(`${base}/send-batches/compose`, { guest_ids });
  await api.post(`${base}/send-batches`, { batch_id: randomUUID(), guest_ids, messages });
  const answer = new URLSearchParams({ answer: 'accept', party_size: '3' });
  await fetch(`${guests[0].invitation_url}/rsvp`, { method: 'POST', body: answer });

  const page = await openAdmin(dawat);
  await page.getByRole('link', { name: 'Guests', exact: true }).waitFor();
  const inMenu = await page
    .locator('nav a')
    .evaluateAll((links) => links.map(({ pathname }) => pathname));
  const ofEvent = ['', '/dashboard', '/duplicates'].map(
    (part) => `/admin/events/${event.id}${part}`,
  );
  expect(inMenu.length).toBeGreaterThan(12);

  const faults = [];
  for (const path of [
    ...inMenu,
    ...ofEvent,
    '/admin/events/new',
    '/admin/deleted',
    '/admin/duplicates',
    '/admin/nowhere',
  ]) {
    await page.goto(dawat.url + path);
    await page.getByRole('heading', { level: 1 }).waitFor();
    await expect.poll(() => page.getByRole('status', { name: 'Loading' }).count()).toBe(0);
    const settings = (await page.locator('body').innerText()).match(/\b[A-Z]+_[A-Z_]+\b/g) ?? [];
    faults.push(...settings.map((name) => `${path} names ${name}`));
    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 900 });
      await expect.poll(() => scrollsSideways(page), { message: path }).toBe(false);
      const violations = await accessibilityViolations(page);
      faults.push(...violations.map((violation) => `${path} at ${width}: ${violation}`));
      const name = path.replace(event.id, 'one').replaceAll('/', '-');
      await saveScreenshot(page, `screen-${width}${name}`, { fullPage: false });
    }
  }
  expect(faults).toEqual([]);
}, 480_000);
