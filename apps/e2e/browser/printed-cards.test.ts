import { THEME_NAMES } from '@dawat/domain';
import { createEvent, createGuest, createWedding } from '@dawat/testing';
import { expect, test } from 'vitest';
import { signInToApi } from '../testing/admin-api.ts';
import { openPage, saveScreenshot } from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';
import { LONG_GUEST, LONG_HOSTS } from '../testing/long-names.ts';

const FAMILY = { invitation_type: 'family', max_party_size: 4 };

async function start() {
  const dawat = await startDawat({}, 'api');
  await createWedding(dawat.db);
  const { cookie } = await signInToApi(dawat);
  const page = await openPage();
  await page.goto(`${dawat.url}/healthz`);

  /** Opens the cards of a new event with these guests. */
  async function openCards(fields, guests) {
    const event = await createEvent(dawat.db, { rsvp_deadline: '2030-02-01T10:00Z', ...fields });
    const guest_ids = [];
    for (const guest of guests) guest_ids.push((await createGuest(dawat.db, event, guest)).id);
    const response = await fetch(`${dawat.url}/api/admin/events/${event.id}/print/invitations`, {
      method: 'POST',
      headers: { cookie, 'content-type': 'application/json' },
      body: JSON.stringify({ layout: 'cards', guest_ids }),
    });
    await page.setContent(await response.text());
    await page.evaluate('Promise.allSettled([...document.fonts].map((font) => font.load()))');
  }
  return { page, openCards };
}

test('a hundred cards make a PDF of under 3 MB in every theme', async () => {
  const { page, openCards } = await start();
  const guests = Array.from({ length: 100 }, (_, i) => ({ preferred_locale: i % 2 ? 'bn' : 'en' }));
  for (const theme of THEME_NAMES) {
    await openCards({ theme }, guests);
    expect(await page.locator('article').count()).toBe(100);
    expect.soft((await page.pdf()).length, theme).toBeLessThan(3_000_000);
  }
});

test('a greeting keeps its lines, and the card still holds all its words', async () => {
  const { page, openCards } = await start();
  const guests = ['en', 'bn'].map((preferred_locale) => ({
    ...FAMILY,
    ...LONG_GUEST,
    preferred_locale,
  }));
  const lines = { en: 'With joy we ask you to come.', bn: 'আপনাকে সাদর আমন্ত্রণ জানাচ্ছি।' };
  const shapes = {
    verse: (line) => [line, '', line, line].join('\n'),
    poem: (line) => Array(11).fill(line).join('\n'),
    letter: (line) => Array(3).fill(Array(7).fill(line).join(' ')).join('\n\n'),
  };
  for (const theme of THEME_NAMES) {
    for (const [shape, write] of Object.entries(shapes)) {
      const [en, bn] = [write(lines.en), write(lines.bn)];
      const invitation_messages = { en: { family: en }, bn: { family: bn } };
      await openCards({ ...LONG_HOSTS, theme, invitation_messages }, guests);
      await saveScreenshot(page.locator('.sheet'), `printed-${theme}-${shape}`);
      const name = `${theme} ${shape}`;
      expect.soft(await page.locator('[lang=en] > .paper').innerText(), name).toContain(en);
      expect.soft(await page.locator('[lang=bn] > .paper').innerText(), name).toContain(bn);
      const overflows = await page
        .locator('.paper')
        .evaluateAll((all) => all.map((one) => one.scrollHeight - one.clientHeight));
      expect.soft(overflows, name).toEqual([0, 0]);
    }
  }
});
