import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { newBackupFile } from '../testing/backup-file.ts';
import {
  accessibilityViolations,
  openAdmin,
  openPage,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { OWNER, startDawat, startWorker } from '../testing/dawat.ts';

const SETUP_CODE = 'mango tree by the pond';
const PHONE = { width: 360, height: 740 };

async function expectUsable(page, name) {
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  await saveScreenshot(page, name);
}

test("a downloaded backup starts a second install, where a guest's link opens", async () => {
  const laptop = await startDawat();
  const api = await signInToApi(laptop);
  const event = await setUpWedding(api);
  const guest = await api.post(`/api/admin/events/${event.id}/guests`, { name: 'Rumi Khala' });
  const created_at = new Date(Date.now() - 8 * 86_400_000);
  for (const table of ['household', 'place']) {
    await laptop.db.updateTable(table).set({ created_at }).execute();
  }

  const admin = await openAdmin(laptop, '/go-live');
  const reminder = admin.getByRole('status').filter({ hasText: 'No backup has left the server' });
  await admin.getByText('Last download: none yet').waitFor();
  await expectUsable(admin, 'backup-reminder');
  await admin.setViewportSize(PHONE);
  await expectUsable(admin, 'backup-reminder-phone');
  const downloading = admin.waitForEvent('download');
  await reminder.getByRole('button', { name: 'Download a backup' }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^dawat-[\d-]{10}\.sql\.gz$/);
  const file = newBackupFile();
  await download.saveAs(file);
  await reminder.waitFor({ state: 'detached' });
  await laptop.kill();

  const server = await startDawat({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '', SETUP_CODE });
  await startWorker(server.settings);
  const page = await openPage({ viewport: PHONE });
  await page.goto(server.url);
  await page.getByLabel('Set-up code').fill(SETUP_CODE);
  await page.getByRole('button', { name: 'Continue' }).click();
  async function choose(files) {
    const choosing = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Start from a backup' }).click();
    await (await choosing).setFiles(files);
  }
  const half = readFileSync(file).subarray(0, 5_000);
  await choose({ name: 'half.sql.gz', mimeType: 'application/gzip', buffer: half });
  await page.getByText('This file is cut short').waitFor();
  await expectUsable(page, 'start-from-backup');
  await choose(file);
  await page.getByText(`Sign in as ${OWNER.email}`).waitFor();
  await page.getByText(`The address has changed from ${laptop.url} to ${server.url}`).waitFor();
  await expectUsable(page, 'started-from-backup');

  await page.getByRole('link', { name: 'Go to sign-in' }).click();
  await page.getByLabel('E-mail').fill(OWNER.email);
  await page.getByLabel('Password', { exact: true }).fill(OWNER.password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('heading', { name: 'Nusrat & Tanvir' }).waitFor();

  await page.goto(server.url + new URL(guest.invitation_url).pathname);
  await page.getByText('Rumi Khala').first().waitFor();
  await page.getByText('Lakeside Hall').first().waitFor();
});
