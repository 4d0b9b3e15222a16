import { startSmtpServer } from '@dawat/testing';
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
  { name: 'Rafi Ahmed', email: 'rafi@example.com' },
  { name: 'The Haque Family', email: 'haque@example.com', invitation_type: 'family' },
  { name: 'শিরিন আক্তার', email: 'shirin@example.com', preferred_locale: 'bn' },
  { name: 'Nana Bhai' },
];

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** The composer, open for everyone. */
async function openComposer(env, wedding, details = {}) {
  const dawat = await startDawat(env);
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api, details, wedding);
  for (const guest of GUESTS) await api.post(`/api/admin/events/${event.id}/guests`, guest);
  const page = await openAdmin(dawat, `/guests?event_id=${event.id}`);
  // As over plain http on a home network.
  await page.addInitScript('delete Crypto.prototype.randomUUID');
  await page.reload();
  await button(page, 'Select all 4 matching').click();
  await button(page, 'Send invitations (4)').click();
  await page.getByText('4 selected, 3 get an e-mail').waitFor();
  return {
    dawat,
    page,
    singleBody: page.getByRole('group', { name: /^Single/ }).getByLabel('Body'),
  };
}

async function expectUsable(page, name) {
  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => scrollsSideways(page)).toBe(false);
    await expect.poll(() => accessibilityViolations(page), { timeout: 20_000 }).toEqual([]);
    await saveScreenshot(page, `${name}-${width}`, { fullPage: false });
  }
}

test('the wording is checked while typing, previewed, and sent as approved', async () => {
  const { page, singleBody } = await openComposer();
  const mail = page.frameLocator('iframe');
  await mail.getByText('Dear Rafi Ahmed').waitFor();
  await expect
    .poll(() => mail.getByRole('img').evaluate((card) => card.naturalWidth), { timeout: 20_000 })
    .toBe(720);
  await expectUsable(page, 'composer');

  await singleBody.fill('Salam {guset_name}: {invitation_link}');
  await page.getByText('{guset_name} is not a placeholder').waitFor();
  await page.getByRole('dialog').getByText('Bangla', { exact: true }).click();
  await page.getByText('Correct the English wording first.').waitFor();
  expect(await button(page, 'Send 3 invitations').isDisabled()).toBe(true);
  await page.getByRole('dialog').getByText('English', { exact: true }).click();
  await singleBody.fill('Salam {guest_name}: {invitation_link}');
  await mail.getByText('Salam Rafi Ahmed').waitFor();

  await button(page, 'Send me a test').click();
  await page.getByText('The test goes to the outbox.').waitFor();
  await button(page, 'Send 3 invitations').click();
  await page.getByText('Finished: 3 of 3 rehearsed').waitFor();

  await page.getByRole('link', { name: 'Read them in the outbox' }).click();
  await page.getByText('1–4 of 4').waitFor();
  await button(page, 'Rafi Ahmed').click();
  await mail.getByText('Salam Rafi Ahmed').waitFor();
  await expectUsable(page, 'outbox');
  const opened = page.context().waitForEvent('page');
  await mail.getByRole('link', { name: /\/i\// }).click();
  await (await opened).waitForURL(/\/i\/\w+$/);
});

const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString().slice(11, 16);
const night = () => ({
  time_zone: 'UTC',
  quiet_hours_start: inHours(-1),
  quiet_hours_end: inHours(1),
});

test('at night a batch waits for the morning, until Send now', async () => {
  const smtp = await startSmtpServer();
  const hours = night();
  const { page } = await openComposer(smtp.env, hours);
  await button(page, 'Send 3 invitations').click();
  const choices = page.getByRole('alert').getByRole('button');
  await expect
    .poll(() => choices.allTextContents())
    .toEqual([`Send at ${hours.quiet_hours_end}`, 'Send now anyway']);
  await expectUsable(page, 'night');
  await choices.first().click();
  await page.getByText('Waiting: 0 of 3 sent').waitFor();
  await expectUsable(page, 'held-batch');
  expect(smtp.mails).toEqual([]);

  await button(page, 'Send now').click();
  await page.getByText('Finished: 3 of 3 sent').waitFor();
});

test('a refused test mail says so, and an outage shows a banner until Try now', async () => {
  const smtp = await startSmtpServer({ data: () => '554 5.7.1 No' });
  const { dawat, page } = await openComposer(smtp.env);
  await button(page, 'Send me a test').click();
  await page.getByText(/The test did not go to .* The mail service refused it/).waitFor();
  expect(await page.getByText('on its way').count()).toBe(0);

  Object.assign(smtp.script, { data: undefined, connect: () => 'drop' });
  smtp.dropConnections();
  await button(page, 'Send 3 invitations').click();
  await page.getByRole('dialog').getByText('cannot be reached').waitFor();
  await page.goto(`${dawat.url}/admin/batches`);
  await page.getByRole('alert').getByText('cannot be reached').waitFor();
  await expectUsable(page, 'outage');
  // Only the button can now end the pause.
  await dawat.db
    .updateTable('sender')
    .set({ paused_until: new Date(Date.now() + 240_000) })
    .execute();
  smtp.script.connect = undefined;
  await button(page, 'Try now').click();
  await page.getByText('Trying to send…').waitFor();
  await smtp.received(3);
  await button(page, 'Try now').waitFor({ state: 'detached' });
});

test('the composer says who would be invited after the deadline, or not at all', async () => {
  const smtp = await startSmtpServer();
  const at = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const { page } = await openComposer({ ...smtp.env, SEND_DAILY_CAP: '1' }, undefined, {
    starts_at: at(40),
    rsvp_deadline: at(12),
  });
  await page.getByText('1 guest will not get this.').waitFor();
  await page.getByText('1 invitation will leave after the deadline').waitFor();
  await expectUsable(page, 'timing');
});

test('after a change of address the owner is led to the guests who hold old links', async () => {
  const smtp = await startSmtpServer();
  const { dawat, page } = await openComposer(smtp.env);
  await button(page, 'Send 3 invitations').click();
  await page.getByText('Finished: 3 of 3 sent').waitFor();
  await dawat.db.updateTable('public_address').set({ url: 'https://old.example' }).execute();
  await dawat.db
    .insertInto('public_address')
    .values({ url: dawat.url, since: new Date() })
    .execute();

  await page.goto(`${dawat.url}/admin`);
  await page.getByText("3 links went out under this site's old address").waitFor();
  await page.getByRole('link', { name: 'Send again: Walima (3)' }).click();
  await expectUsable(page, 'old-links');
  await button(page, 'Preview and edit').click();
  await button(page, 'Send 3 invitations').click();
  await smtp.received(6);
  await page.getByText('old address (').waitFor({ state: 'detached' });
});

test('a batch is confirmed in quiet hours, reopened, stopped, and sent again to the failed', async () => {
  const replies = { shirin: '550 5.7.1 Refused', haque: '451 Try later' };
  const smtp = await startSmtpServer({ to: (address) => replies[address.split('@')[0]] });
  const { dawat, page } = await openComposer(smtp.env, night());
  await button(page, 'Send 3 invitations').click();
  await button(page, 'Send now anyway').click();
  await page.getByText('Waiting: 1 of 3 sent, 1 failed').waitFor();
  await page.getByText('asked us to try later').waitFor();

  await page.goto(`${dawat.url}/admin/batches`);
  await page.getByRole('button', { name: /^Walima/ }).click();
  await button(page, 'Stop').click();
  await button(page, 'Stop the batch').click();
  await page.getByRole('dialog').getByText('Stopped: 1 of 3 sent, 1 failed, 1 skipped').waitFor();
  await expectUsable(page, 'progress');
  await button(page, 'New batch for the 1 failed').click();
  await page.getByText('1 selected, 1 gets an e-mail').waitFor();
  expect(await page.getByRole('radiogroup', { name: 'Language' }).count()).toBe(0);

  await page.goto(`${dawat.url}/admin/messages`);
  await page.getByRole('row', { name: /শিরিন.*would not send to this address/ }).waitFor();
  await expectUsable(page, 'message-log');
});
