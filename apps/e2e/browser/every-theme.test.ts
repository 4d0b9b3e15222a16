import { gzipSync } from 'node:zlib';
import { THEME_NAMES } from '@dawat/domain';
import { createEvent, createGuest, createWedding } from '@dawat/testing';
import { expect, test } from 'vitest';
import {
  accessibilityViolations,
  openPage,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';
import { LONG_COUPLE, LONG_GUEST, LONG_HOSTS } from '../testing/long-names.ts';

test('every theme is accessible, light and self-contained, and fits long names at 320 px', async () => {
  const { db, url } = await startDawat({}, 'api');
  await createWedding(db, LONG_COUPLE);
  const page = await openPage({ viewport: { width: 320, height: 640 } });
  const origins = new Set();
  page.on('request', (request) => origins.add(new URL(request.url()).origin));

  for (const theme of THEME_NAMES) {
    const event = await createEvent(db, { ...LONG_HOSTS, theme, starts_at: '2099-02-14T13:30Z' });
    const family = { ...LONG_GUEST, invitation_type: 'family', max_party_size: 10 };
    const { invitation } = await createGuest(db, event, family);
    for (const lang of ['en', 'bn']) {
      const name = `${theme}-${lang}`;
      const response = await page.goto(`${url}/i/${invitation.token}?lang=${lang}`);
      await page.evaluate('document.fonts.ready');
      await saveScreenshot(page, `theme-${name}`);
      expect(response.status(), name).toBe(200);
      expect.soft(gzipSync(await response.body()).length, name).toBeLessThanOrEqual(14_000);
      expect.soft(await scrollsSideways(page), name).toBe(false);
      expect.soft(await accessibilityViolations(page), name).toEqual([]);
    }
  }
  expect([...origins]).toEqual([url]);
});
