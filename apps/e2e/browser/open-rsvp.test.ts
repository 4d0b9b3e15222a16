import { createEvent } from '@dawat/testing';
import { expect, test } from 'vitest';
import {
  accessibilityViolations,
  openAdmin,
  openPage,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { OWNER_ENV, startDawat } from '../testing/dawat.ts';

const NARROW = { viewport: { width: 320, height: 640 } };

async function start() {
  const dawat = await startDawat(OWNER_ENV, 'api');
  const event = await createEvent(dawat.db, { open_rsvp: true, starts_at: '2099-02-14T13:30:00Z' });
  return { dawat, link: `${dawat.url}/e/${event.slug}` };
}

test('a visitor mends a mistake and answers with JavaScript off, and the admin sees it', async () => {
  const { dawat, link } = await start();
  const page = await openPage({ ...NARROW, javaScriptEnabled: false, locale: 'bn-BD' });
  await page.goto(link);
  await page.getByLabel('আপনার নাম').fill('রুমি আক্তার');
  await page.getByLabel('মোবাইল নম্বর').fill('০১৭০০');
  await page.getByLabel('কতজন').fill('৩');
  await page.getByRole('button', { name: 'সানন্দে আসছি' }).click();
  expect(await page.getByRole('alert').textContent()).toContain('পুরো ফোন নম্বরটি');
  await page.getByLabel('মোবাইল নম্বর').fill('০১৭০০০০০১১১');
  await page.getByRole('button', { name: 'সানন্দে আসছি' }).click();
  expect(await page.getByRole('status').textContent()).toBe('আপনারা আসছেন, ৩ জন');

  const admin = await openAdmin(dawat, '/events');
  const heads = admin.getByRole('link', { name: '3 self-registered' });
  await heads.waitFor();
  await saveScreenshot(admin, 'open-rsvp-admin-card');
  await heads.click();
  await admin.getByRole('row', { name: 'রুমি আক্তার' }).getByText('Self-registered').waitFor();
  expect(await accessibilityViolations(admin)).toEqual([]);
  await saveScreenshot(admin, 'open-rsvp-admin-list');
});

test('the form and its errors fit 320 px in both languages, with no axe violation', async () => {
  const { link } = await start();
  const page = await openPage(NARROW);
  async function check(name) {
    await page.evaluate('document.fonts.ready');
    expect(await accessibilityViolations(page), name).toEqual([]);
    expect(await scrollsSideways(page), name).toBe(false);
    await saveScreenshot(page, `open-rsvp-${name}`);
  }
  for (const lang of ['en', 'bn']) {
    await page.goto(`${link}?lang=${lang}`);
    await check(lang);
    await page.locator('#email').fill('rumi@gmail');
    await page.locator('#email').press('Enter');
    await page.locator('#email-error').waitFor();
    await check(`${lang}-errors`);
  }
});

test('Back corrects a name, and a second name on the phone is asked about', async () => {
  const { dawat, link } = await start();
  const { id: event_id } = await dawat.db.selectFrom('event').select('id').executeTakeFirst();
  const question = { event_id, position: 0, kind: 'text', label_en: 'Meal', is_required: true };
  await dawat.db.insertInto('question').values(question).execute();
  const page = await openPage(NARROW);
  async function sendAs(name) {
    await page.getByLabel('Your name').fill(name);
    await page.getByRole('button', { name: 'Accept with joy' }).click();
  }
  await page.goto(link);
  await page.getByLabel('Mobile number').fill('01700000111');
  await sendAs('Rahim Udin');
  await page.getByRole('alert').waitFor();
  await page.getByLabel('Meal').fill('Fish');
  await sendAs('Rahim Udin');
  await page.getByRole('status').waitFor();
  await page.goBack();
  await sendAs('Rahim Uddin');
  await page.getByRole('status').waitFor();
  await page.goBack();
  await sendAs('Salma Uddin');
  await page.getByText('already answered here as Rahim Uddin').waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'open-rsvp-correct-or-add');
  await page.getByRole('button', { name: 'Add another guest' }).click();
  await page.getByRole('definition').getByText('Fish').waitFor();
  const guests = await dawat.db.selectFrom('guest').select('name').orderBy('name').execute();
  expect(guests).toEqual([{ name: 'Rahim Uddin' }, { name: 'Salma Uddin' }]);
});
