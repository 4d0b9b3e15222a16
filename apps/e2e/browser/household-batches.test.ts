import { createEvent, createGuest, startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const subjectOf = (page) => page.getByLabel('Subject').first();
const comeBackTo = (page) =>
  page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))");

/** An aunt at three events, a colleague at the last, a neighbour at the second, and Nanu with no address. */
async function start(script) {
  const smtp = await startSmtpServer(script);
  const dawat = await startDawat(smtp.env);
  const { db } = dawat;
  const api = await signInToApi(dawat);
  const walima = await setUpWedding(api);
  const before = (days) => new Date(Date.parse(walima.starts_at) - days * 86_400_000);
  const holud = await createEvent(db, { title_en: 'Holud', starts_at: before(2) });
  const akd = await createEvent(db, { title_en: 'Akd', starts_at: before(1) });
  await createEvent(db, { title_en: 'Engagement', starts_at: '2020-01-01T12:00Z' });
  const add = (event, name, fields) =>
    createGuest(db, event, { name, email: `${name.toLowerCase()}@example.com`, ...fields });
  const { household_id } = await add(holud, 'Aunt');
  for (const event of [akd, walima]) await createGuest(db, event, { household_id });
  await add(walima, 'Colleague', { preferred_locale: 'bn' });
  await add(akd, 'Neighbour');
  await add(walima, 'Nanu', { email: null, phone: '+8801700000102' });

  async function compose(page) {
    await press(page, 'Select all 4 matching');
    await press(page, 'Send invitations (4)');
    await subjectOf(page).waitFor();
    return page;
  }
  const mailsTo = (name) => smtp.mails.filter(({ to }) => to.includes(`${name}@example.com`));
  const openComposer = async () => compose(await openAdmin(dawat, '/guests'));
  return { smtp, dawat, api, walima, holud, compose, openComposer, mailsTo };
}

async function expectUsable(page, name) {
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => scrollsSideways(page)).toBe(false);
    await expect.poll(() => accessibilityViolations(page), { timeout: 20_000 }).toEqual([]);
    await saveScreenshot(page, `${name}-${width}`, { fullPage: false });
  }
}

test('each household gets one invitation to the ticked events, and the rest follow in the same words', async () => {
  const { smtp, dawat, openComposer, mailsTo } = await start();
  const page = await openComposer();
  const preview = page.frameLocator('iframe');
  await page.getByText('4 selected, 3 get an e-mail').waitFor();
  expect(await page.getByRole('dialog').getByLabel('Engagement').isChecked()).toBe(false);
  await preview.getByText('Akd').first().waitFor();

  await page.getByRole('checkbox', { name: 'Akd (2)' }).click();
  await page.getByText('4 selected, 2 get an e-mail').waitFor();
  await press(page, 'Show names');
  await page.getByRole('group', { name: 'Not on the list' }).getByText('Neighbour').waitFor();
  await page.getByRole('group', { name: 'No e-mail address' }).getByText('Nanu').waitFor();
  await expect.poll(() => preview.getByText('Akd').count()).toBe(0);
  await subjectOf(page).fill('Do come, {guest_name}');
  await expectUsable(page, 'household-composer');
  await press(page, 'Send 2 invitations');
  await page.getByText('Finished: 2 of 2 sent').waitFor();
  expect(mailsTo('aunt')).toMatchObject([
    { subject: 'Do come, Aunt', text: expect.stringMatching(/Holud.*Walima/s) },
  ]);
  expect(mailsTo('aunt')[0].text).not.toContain('Akd');
  await page.getByRole('link', { name: 'See the message log' }).click();
  await page.getByRole('row', { name: /Aunt.*Holud, Walima/ }).waitFor();

  const other = await openAdmin(dawat, '/send');
  await other.getByText('3 households in this audience').waitFor();
  await expectUsable(other, 'send-to-wedding');
  await press(other, 'Preview and edit');
  await other.getByText('1 of them has had an invitation for some of these events').waitFor();
  await other.getByText(/This is the wording sent on .* for Holud, Walima/).waitFor();
  await press(other, 'Send 2 invitations');
  await smtp.received(4);
  expect(mailsTo('neighbour')).toMatchObject([{ subject: 'Do come, Neighbour' }]);
});

test('a draft survives Back, a reload and a failing network, and is not overwritten from another device', async () => {
  const { dawat, compose, openComposer } = await start();
  const page = await openAdmin(dawat, '/batches');
  await page.getByRole('link', { name: 'Guests', exact: true }).click();
  await compose(page);
  const standard = await subjectOf(page).inputValue();
  await subjectOf(page).fill('Before Back');
  await page.goBack();
  await page.goForward();
  expect(await subjectOf(await compose(page)).inputValue()).toBe('Before Back');

  await page.route('**/api/admin/draft?*', (route) => route.abort());
  await subjectOf(page).fill('On a bad line');
  await page.getByText('Your draft is not saved yet.').waitFor();
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  expect(await subjectOf(await compose(page)).inputValue()).toBe('On a bad line');
  await page.unroute('**/api/admin/draft?*');
  await page.getByText('Your draft is saved.').waitFor();

  const phone = await openComposer();
  expect(await subjectOf(phone).inputValue()).toBe('On a bad line');
  await subjectOf(phone).fill('From the phone');
  await phone.getByText('Your draft is saved.').waitFor();
  await subjectOf(page).fill('From the laptop');
  await page.getByText('changed in another tab or on another device').waitFor();
  await expectUsable(page, 'draft-clash');
  await press(page, 'Use that draft');
  expect(await subjectOf(page).inputValue()).toBe('From the phone');

  await press(page, 'Use the standard wording');
  await press(page, 'Replace it');
  expect(await subjectOf(page).inputValue()).toBe(standard);
  await page.getByText('Your draft is saved.').waitFor();
  expect(await subjectOf(await openComposer()).inputValue()).toBe(standard);
});

test('a draft takes the new venue, and waits to be checked', async () => {
  const { dawat, api, walima } = await start();
  const page = await openAdmin(dawat, `/send?event_id=${walima.id}`);
  await press(page, 'Preview and edit');
  const body = page.getByLabel('Body').first();
  await body.fill(`${await body.inputValue()}\n\nBring an umbrella.`);
  await page.getByText('Your draft is saved.').waitFor();
  await api.patch(`/api/admin/events/${walima.id}`, { venue: 'Rose Garden' });

  await page.reload();
  await press(page, 'Preview and edit');
  expect(await body.inputValue()).toMatch(/Rose Garden.*Bring an umbrella/s);
  expect(await body.inputValue()).not.toContain(walima.venue);
  await body.pressSequentially('!');
  const send = page.getByRole('button', { name: 'Send 2 invitations' });
  expect(await send.isDisabled()).toBe(true);
  await press(page, 'I have checked them');

  await api.patch(`/api/admin/events/${walima.id}`, { venue: 'Lily Court' });
  await send.click();
  await press(page, 'I have checked them');
  expect(await body.inputValue()).toContain('Lily Court');
  await send.click();
  await page.getByText('Finished: 2 of 2 sent').waitFor();
});

test('a composer left open notices what was sent meanwhile, and nobody gets two', async () => {
  const { smtp, dawat, openComposer, mailsTo } = await start();
  const [watching, hasty] = [await openComposer(), await openComposer()];
  // This one does not look again before it sends.
  await hasty.route('**/compose', (route) => route.abort());

  const page = await openAdmin(dawat, '/guests');
  await press(page, 'Aunt');
  await press(page, 'One message for their events');
  await subjectOf(page).fill('Dearest Khala');
  await press(page, 'Send 1 invitation');
  await page.getByText('Finished: 1 of 1 sent').waitFor();
  expect(mailsTo('aunt')[0].text).toMatch(/Holud.*Akd.*Walima/s);

  await press(hasty, 'Send 3 invitations');
  await hasty.getByText('Another batch has just gone').waitFor();
  await comeBackTo(watching);
  await watching.getByText('1 household would now get a second').waitFor();
  expect(await watching.getByRole('button', { name: 'Send 3 inv' }).isDisabled()).toBe(true);
  await expectUsable(watching, 'sent-meanwhile');
  await press(watching, 'Leave them out');
  await press(watching, 'Send 2 invitations');
  await watching.getByText('Finished: 2 of 2 sent').waitFor();
  expect(smtp.mails).toHaveLength(3);
  expect(mailsTo('neighbour')[0].subject).not.toBe('Dearest Khala');
});

test('a failure leads to its household, and is sent again in the approved words from another device', async () => {
  const { smtp, dawat, openComposer, mailsTo } = await start({
    to: (address) => (address.startsWith('aunt@') ? '550 5.7.1 Refused' : undefined),
  });
  const first = await openComposer();
  await subjectOf(first).fill('As approved');
  await press(first, 'Send 3 invitations');
  await first.getByText('Finished: 2 of 3 sent, 1 failed').waitFor();

  const page = await openAdmin(dawat, '/batches');
  await page.getByRole('button', { name: /^Holud, Akd, Walima/ }).click();
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Aunt' }).click();
  const household = await opened;
  await household.getByRole('dialog').getByLabel('E-mail').fill('khala@example.com');
  await press(household, 'Save household');
  await household.getByRole('dialog').waitFor({ state: 'detached' });
  await expectUsable(page, 'household-progress');
  await press(page, 'New batch for the 1 failed');
  await press(page, 'Send 1 invitation');
  await smtp.received(3);
  expect(mailsTo('khala')).toMatchObject([
    { subject: 'As approved', text: expect.stringMatching(/Holud.*Akd.*Walima/s) },
  ]);
});

test('those not yet told are sent the change notice, also of an event that is called off', async () => {
  const { smtp, dawat, api, walima, openComposer, mailsTo } = await start();
  const page = await openComposer();
  await press(page, 'Send 3 invitations');
  await page.getByText('Finished: 3 of 3 sent').waitFor();
  await api.post(`/api/admin/events/${walima.id}/call-off`);

  await page.goto(`${dawat.url}/admin/guests?change=not_yet_told&select=all`);
  await press(page, 'Send change notices (2)');
  await press(page, 'Send 2 change notices');
  await smtp.received(5);
  expect(mailsTo('aunt')[1].text).toMatch(/Walima.*called off/);
  expect(mailsTo('aunt')[1].text).not.toContain('Holud');
});
