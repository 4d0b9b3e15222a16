import { expect, test } from 'vitest';
import { joinTeam, setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
  signInAs,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';
import { mountSmallDisk } from '../testing/small-disk.ts';

test('the owner is told that the disk is low, and every host that it is full', async ({ skip }) => {
  const disk = mountSmallDisk(skip);
  const dawat = await startDawat({ DATA_DIR: disk.dir });
  const api = await signInToApi(dawat);
  const event_ids = [(await setUpWedding(api)).id];
  const coHost = await joinTeam(
    dawat,
    api,
    { role: 'co_host', event_ids },
    { email: 'mama@example.com', password: 'a long enough password' },
  );
  disk.fill({ leaveMegabytes: 30 });
  const page = await openAdmin(dawat, '/');
  const see = (hasText) => page.getByRole('alert').filter({ hasText }).waitFor();

  await see(/Only \d+ MB is left/);
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'disk-low');

  disk.fill();
  await page.setViewportSize({ width: 360, height: 640 });
  await page.reload();
  await see(/disk is full/);
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  await saveScreenshot(page, 'disk-full');

  await signInAs(page, dawat, coHost);
  await page.reload();
  await see(/disk is full.*Tell the owner/);
  await saveScreenshot(page, 'disk-full-co-host');
});
