import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test('a theme is tried by keyboard in both languages, and chosen without losing what was typed', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api, { ceremony: 'wedding' });
  const storedTheme = async () => (await api.get(`/api/admin/events/${event.id}`)).theme;
  const page = await openAdmin(dawat, `/events/${event.id}`);
  const section = page.getByRole('region', { name: 'Card design' });
  const phone = section.frameLocator('iframe[src*="/preview?theme=marigold"]');
  const venue = page.getByRole('textbox', { name: 'Venue', exact: true });

  await venue.fill('Not saved yet');
  await section.getByRole('radio', { name: 'Crimson' }).press('ArrowRight');
  await phone.getByText('Your Guest and Family').waitFor();
  await section.getByText('Bangla', { exact: true }).click();
  await phone.getByText('আপনার অতিথি').waitFor();
  expect(await storedTheme()).toBe(null);

  await section.getByRole('button', { name: 'Use Marigold' }).press('Enter');
  await section.getByText('Guests see Marigold.').waitFor();
  expect(await storedTheme()).toBe('marigold');
  expect(await venue.inputValue()).toBe('Not saved yet');
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'theme-picker');

  await page.setViewportSize({ width: 360, height: 740 });
  await section.getByRole('button', { name: 'Follow the ceremony' }).click();
  await section.getByText('Guests see Crimson, which follows the ceremony.').waitFor();
  expect(await scrollsSideways(page)).toBe(false);
});

test("the link's picture has Latin names, and leaves Bangla ones off", async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const { slug } = await setUpWedding(api);
  async function pictureFor(bride_name) {
    await api.put('/api/admin/wedding', { bride_name, groom_name: 'Arif' });
    const reply = await fetch(`${dawat.url}/e/${slug}/preview.jpg`);
    expect(reply.headers.get('content-type')).toBe('image/jpeg');
    return Buffer.from(await reply.arrayBuffer()).toString('base64');
  }
  expect(await pictureFor('Maliha')).not.toBe(await pictureFor('Mou'));
  expect(await pictureFor('মালিহা')).toBe(await pictureFor('মৌ'));
});
