import { newToken } from '@dawat/db';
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

const PHONE = { viewport: { width: 390, height: 844 } };
const FAMILY = { invitation_type: 'family', max_party_size: 5 };

async function invite({ wedding = {}, event: eventFields = {}, guest: guestFields = {} } = {}) {
  const dawat = await startDawat({}, 'api');
  await createWedding(dawat.db, { bride_name_bn: 'নুসরাত', groom_name_bn: 'তানভীর', ...wedding });
  const event = await createEvent(dawat.db, {
    ceremony: 'wedding',
    title_en: 'Wedding',
    title_bn: 'শুভ বিবাহ',
    starts_at: '2099-02-14T13:30:00Z',
    rsvp_deadline: '2099-02-01T17:59:59.999Z',
    venue_bn: 'লেকসাইড হল',
    address: 'Road 32, Dhanmondi, Dhaka',
    address_bn: 'সড়ক ৩২, ধানমন্ডি, ঢাকা',
    map_url: 'https://maps.example/lakeside',
    dress_code: 'Sarees and sherwanis',
    host_name_2: 'Rokeya Begum',
    ...eventFields,
  });
  const guest = await createGuest(dawat.db, event, {
    name: 'Farhana Rahman',
    ...FAMILY,
    ...guestFields,
  });
  return { dawat, event, link: `${dawat.url}/i/${guest.invitation.token}` };
}

test('a family answers in two taps and changes its mind, with JavaScript off', async () => {
  const { dawat, link } = await invite();
  const page = await openPage({ ...PHONE, javaScriptEnabled: false });
  const requests = [];
  page.on('request', (request) => requests.push(request));
  const answer = page.getByRole('status');
  const stored = () => dawat.db.selectFrom('invitation').select(['status', 'party_size']).execute();

  await page.goto(link);
  await page.getByRole('radio', { name: '4' }).check();
  await page.getByRole('button', { name: 'Accept' }).click();
  expect(await answer.textContent()).toBe('You are coming, 4 people');
  expect(page.url()).toBe(`${link}#rsvp`);
  expect(await stored()).toEqual([{ status: 'accepted', party_size: 4 }]);

  await page.getByRole('link', { name: 'বাংলা' }).click();
  await page.getByText('উত্তর পরিবর্তন করুন').click();
  await page.getByRole('button', { name: 'আসতে পারছি না' }).click();
  await expect.poll(() => answer.textContent()).toBe('আপনি আসছেন না');
  expect(await stored()).toEqual([{ status: 'declined', party_size: null }]);

  expect(requests.filter((request) => !request.url().startsWith(dawat.url))).toEqual([]);

  await page.route('https://maps.example/**', (route) => route.fulfill({ body: 'A map' }));
  await page.getByRole('link', { name: 'মানচিত্রে' }).click();
  await page.getByText('A map').waitFor();
  const toMap = requests.find((request) => request.url().includes('maps.example'));
  expect(toMap.headers().referer).toBeFalsy();
});

test.each([
  { seats: 5, javaScriptEnabled: true },
  { seats: 5, javaScriptEnabled: false },
  { seats: 30, javaScriptEnabled: false },
])('a family is asked its number, and never given one: %o', async ({ seats, ...browser }) => {
  const { dawat, event, link } = await invite({ guest: { max_party_size: seats } });
  const page = await openPage({ ...PHONE, ...browser });
  const press = (name) => page.getByRole('button', { name }).click();
  const stored = () => dawat.db.selectFrom('invitation').select(['status', 'party_size']).execute();
  const number = () =>
    page
      .locator('form')
      .evaluate((form, name) => new FormData(form).getAll(name).join(''), `party_size.${event.id}`);

  await page.goto(link);
  expect(await number()).toBe('');
  await press('Accept');
  await page.getByText(`Please give a number from 1 to ${seats}.`).waitFor();
  await saveScreenshot(page, `guest-asked-${seats}`);
  expect(await stored()).toEqual([{ status: 'pending', party_size: null }]);

  await press('Decline');
  await page.getByText('Change your answer').click();
  expect(await stored()).toEqual([{ status: 'declined', party_size: null }]);
  expect(await number()).toBe('');

  if (seats > 10) await page.getByLabel('How many').fill('3');
  else await page.getByRole('radio', { name: '3' }).check();
  await press('Accept');
  await page.getByText('You are coming, 3 people').waitFor();
  expect(await number()).toBe('3');
});

test('a browser without CSS variables draws the same page, with the chosen number marked', async () => {
  const { link } = await invite();
  const page = await openPage(PHONE);
  async function look() {
    await page.goto(link);
    await page.evaluate('document.fonts.ready');
    await page.getByRole('radio', { name: '4' }).check();
    return page.screenshot({ fullPage: true });
  }
  const modern = await look();
  await page.route(link, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll('var(', 'no(') });
  });
  expect((await look()).equals(modern)).toBe(true);
});

test('no guest page has an accessibility violation, and every font loads', async () => {
  const { dawat, event, link } = await invite();
  const crowd = await createGuest(dawat.db, event, { ...FAMILY, max_party_size: 30 });
  const token = newToken();
  const subscription = { token, event_id: event.id, address_hash: Buffer.from('a'), locale: 'en' };
  await dawat.db.insertInto('unsubscribe_token').values(subscription).execute();
  const page = await openPage(PHONE);
  async function check(name, url) {
    if (url) await page.goto(url);
    await page.evaluate('document.fonts.ready');
    expect(await accessibilityViolations(page), name).toEqual([]);
    await saveScreenshot(page, `guest-${name}`);
  }

  await check('en', link);
  await check('bn', `${link}?lang=bn`);
  const loaded = await page.evaluate(
    '[...document.fonts].filter((font) => font.status === "loaded").map((font) => font.family)',
  );
  expect(loaded).toEqual(expect.arrayContaining(['Cormorant', 'Great Vibes', 'Tiro Bangla']));
  await check('public', `${dawat.url}/e/${event.slug}`);
  await check('not-found', `${dawat.url}/i/unknown`);
  await check('unsubscribe', `${dawat.url}/u/${token}`);
  await page.getByRole('button', { name: 'Stop e-mails' }).click();
  await page.getByText('E-mails are stopped').waitFor();
  await check('unsubscribed');
  await dawat.db.updateTable('suppression').set({ reason: 'complaint', event_id: null }).execute();
  await check('complained', `${dawat.url}/u/${token}`);
  await page.getByText('marked as spam').waitFor();

  await page.goto(`${dawat.url}/i/${crowd.invitation.token}`);
  for (const [typed, role] of [
    ['31', 'alert'],
    ['১২', 'status'],
  ]) {
    await page.getByLabel('How many').fill(typed);
    await page.getByRole('button', { name: 'Accept' }).click();
    await page.getByRole(role).waitFor();
    await check(`rsvp-${role}`);
  }
  await dawat.db.updateTable('event').set({ called_off_at: new Date() }).execute();
  await check('called-off', link);
});

test('two long host names wrap at 320 px, and no name is cut at any width', async () => {
  const { link } = await invite({ wedding: LONG_COUPLE, event: LONG_HOSTS, guest: LONG_GUEST });
  const page = await openPage();

  for (const lang of ['en', 'bn']) {
    for (const width of [1280, 390, 320]) {
      await page.setViewportSize({ width, height: 900 });
      await page.goto(`${link}?lang=${lang}`);
      await page.evaluate('document.fonts.ready');
      await saveScreenshot(page, `guest-long-${lang}-${width}`);
      expect(await scrollsSideways(page)).toBe(false);
      const overflowing = await page
        .locator('.lead, h1')
        .evaluateAll((all) =>
          all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent),
        );
      expect(overflowing).toEqual([]);
    }
    const names = page.getByText(LONG_HOSTS.host_name_1);
    expect(await names.textContent()).toContain(LONG_HOSTS.host_name_2);
    const lines = await names.evaluate(
      (one) => one.clientHeight / Number.parseFloat(getComputedStyle(one).lineHeight),
    );
    expect(lines).toBeGreaterThan(2);
  }
});
