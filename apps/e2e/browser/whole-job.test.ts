import { join } from 'node:path';
import { startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { openAdmin, openPage, saveScreenshot } from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const LIST = join(import.meta.dirname, '../fixtures/guests-1500.csv');

const WORDING = {
  'en single': /the pleasure of your company/,
  'en family': /you and your family/,
  'bn single': /আপনাকে সাদর/,
  'bn family': /আপনাকে সপরিবারে/,
};

test('a list of 1,500 is imported, invited once each with their own link, and answered', async () => {
  const smtp = await startSmtpServer();
  const dawat = await startDawat({ ...smtp.env, SEND_RATE: '1000', SEND_CONCURRENCY: '16' });
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const admin = await openAdmin(dawat, `/guests?event_id=${event.id}`);
  const click = (name) => admin.getByRole('button', { name, exact: true }).click();

  await click('Import');
  await admin.getByLabel('Guest list file').setInputFiles(LIST);
  await click('Import 1,500 guests');
  await admin.getByText('1,500 guests added').waitFor();
  await click('Done');

  await click('Select all 1,500 matching');
  await click('Send invitations (1,500)');
  await admin.getByText('1,500 selected, 1,241 get an e-mail').waitFor();
  await saveScreenshot(admin, 'whole-job-composer', { fullPage: false });
  await click('Send 1,241 invitations');
  await admin.getByText('Finished: 1,241 of 1,241 sent').waitFor({ timeout: 150_000 });
  await click('Done');

  const guests = await dawat.db
    .selectFrom('guest')
    .innerJoin('link_guest', 'link_guest.guest_id', 'guest.id')
    .select(['name', 'email', 'preferred_locale', 'invitation_type', 'token'])
    .where('email', 'is not', null)
    .execute();
  const paneOf = (guest) => `${guest.preferred_locale} ${guest.invitation_type}`;
  expect(new Set(guests.map(paneOf)).size).toBe(4);
  expect(smtp.mails.map(({ to }) => to).sort()).toEqual(guests.map(({ email }) => email).sort());
  const mailTo = new Map(smtp.mails.map((mail) => [mail.to, mail]));
  for (const guest of guests) {
    const { text, html } = mailTo.get(guest.email);
    const links = new Set(`${text} ${html}`.match(/http:[\w./:]+\/i\/\w+/g));
    expect([...links]).toEqual([`${dawat.url}/i/${guest.token}`]);
    expect(text).toContain(guest.name);
    expect(text).toMatch(WORDING[paneOf(guest)]);
  }

  const phone = await openPage({ javaScriptEnabled: false, viewport: { width: 360, height: 740 } });
  await phone.goto(mailTo.get('guest1@example.com').text.match(/http\S+\/i\/\w+/)[0]);
  await phone.getByText('Zahid Majumder').waitFor();
  await phone.getByRole('radio', { name: '4' }).check();
  await phone.getByRole('button', { name: 'Accept with joy' }).click();
  await phone.getByText('You are coming, 4 people').waitFor();

  await admin.getByLabel('Answer').selectOption('accepted');
  const row = admin.getByRole('row').filter({ hasText: 'guest1@example.com' });
  await row.getByText('Coming, 4').waitFor();
  expect((await api.get(`/api/admin/events/${event.id}/summary`)).head_count).toBe(4);
});
