import { newToken } from '@dawat/db';
import { createWholeWedding } from '@dawat/testing';
import { expect, test } from 'vitest';
import {
  accessibilityViolations,
  openPage,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test.each([
  ['en', 'Some e-mails are stopped'],
  ['bn', 'কিছু ইমেইল বন্ধ করা হয়েছে'],
])("a guest stops one of a wedding's events on a small phone (%s)", async (locale, heading) => {
  const dawat = await startDawat();
  const events = await createWholeWedding(dawat.db, 3);
  const token = newToken();
  const named_event_ids = events.map(({ id }) => id);
  await dawat.db
    .insertInto('unsubscribe_token')
    .values({ token, named_event_ids, address_hash: Buffer.from('a'), locale })
    .execute();
  const page = await openPage({ viewport: { width: 320, height: 640 } });
  await page.goto(`${dawat.url}/u/${token}`);
  await page.getByRole('button', { name: events[1][`title_${locale}`] }).click();
  await page.getByRole('heading', { name: heading }).waitFor();
  expect(await dawat.db.selectFrom('suppression').select('event_id').execute()).toEqual([
    { event_id: events[1].id },
  ]);
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  await saveScreenshot(page, `unsubscribe-${locale}`);
});
