import { startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { openAdmin, openPage, saveScreenshot } from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const TITLES = ['Holud', 'Mehedi', 'Akd', 'Walima'];

/** Most are asked to three events, and four in five have only a phone. */
const HOUSEHOLDS = Array.from({ length: 500 }, (_, n) => ({
  name: `Family ${n}`,
  phone: `017${String(n).padStart(8, '0')}`,
  email: n % 5 === 0 ? `family${n}@example.com` : '',
  titles: n % 7 === 0 ? TITLES.slice(-1) : TITLES.filter((_, at) => n % 6 !== at),
}));

const LIST = [
  ['Name', 'Phone', 'E-mail', 'Seats', ...TITLES],
  ...HOUSEHOLDS.map(({ name, phone, email, titles }) => [
    ...[name, phone, email, 4],
    ...TITLES.map((title) => (titles.includes(title) ? 'yes' : '')),
  ]),
].join('\n');

test('500 households go from one file to one invitation, one page and one answer each', async () => {
  const smtp = await startSmtpServer();
  const dawat = await startDawat({ ...smtp.env, SEND_RATE: '200' });
  const api = await signInToApi(dawat);
  for (const [at, title_en] of TITLES.entries()) {
    const event = { title_en, ceremony: title_en.toLowerCase(), starts_at: `2099-02-1${at}T19:00` };
    await setUpWedding(api, event);
  }
  const admin = await openAdmin(dawat, '/guests');
  const press = (name) => admin.getByRole('button', { name, exact: true }).click();

  await press('Import');
  const file = { name: 'wedding.csv', mimeType: 'text/csv', buffer: Buffer.from(LIST) };
  await admin.getByLabel('Guest list file').setInputFiles(file);
  await press(/^Import [\d,]+ /);
  await press('Done');
  await press('Select all 500 matching');
  await press('Send invitations (500)');
  await admin.getByText('500 selected, 100 get an e-mail').waitFor();
  await press('Send 100 invitations');
  await admin.getByText('Finished: 100 of 100 sent').waitFor({ timeout: 100_000 });

  const mailed = HOUSEHOLDS.filter(({ email }) => email);
  const mailsTo = ({ email }) => smtp.mails.filter(({ to }) => to === email);
  const titlesIn = (text) => TITLES.filter((title) => text.includes(title));
  expect(smtp.mails).toHaveLength(mailed.length);
  for (const household of mailed) {
    const [{ text }] = mailsTo(household);
    expect(titlesIn(text)).toEqual(household.titles);
    const [link, ...others] = text.match(/http\S+\/i\/\w+/g);
    expect(others).toEqual([]);
    const page = await (await fetch(link)).text();
    expect(page).toContain(household.name);
    expect(titlesIn(page)).toEqual(household.titles);
  }

  const aunt = mailed.find(({ titles }) => titles.length === 3);
  const phone = await openPage({ javaScriptEnabled: false, viewport: { width: 360, height: 740 } });
  await phone.goto(mailsTo(aunt)[0].text.match(/http\S+\/i\/\w+/)[0]);
  expect(await phone.locator('form').count()).toBe(1);
  for (const reply of await phone.locator('.reply').all()) {
    await reply.getByRole('radio', { name: 'Yes', exact: true }).check();
    await reply.getByRole('radio', { name: '3', exact: true }).check();
    await reply.getByLabel('Children').selectOption('1');
  }
  await phone.getByText('Add a message').click();
  await phone.getByLabel('Your message').fill('Need a wheelchair');
  await phone.getByRole('button', { name: 'Send your answers' }).click();
  await phone.getByText('We have all your answers').waitFor();

  await smtp.received(mailed.length + 1);
  expect(titlesIn(mailsTo(aunt)[1].text)).toEqual(aunt.titles);
  expect((await api.get('/api/admin/messages?kind=confirmation')).total).toBe(1);
  await admin.goto(`${dawat.url}/admin`);
  await admin.getByText('Need a wheelchair').waitFor();
  await admin.getByRole('link', { name: 'Invite 400 households by hand' }).waitFor();
  expect(await admin.getByText('3 people coming').count()).toBe(3);
  await saveScreenshot(admin, 'whole-wedding-home');
});
