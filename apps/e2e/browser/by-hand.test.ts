import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { openAdmin, openPage } from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';
import { addDeskGuests, DESK_URL, inviteByWhatsApp, PHONE, recordComing } from '../testing/desk.ts';

test("a relative joins and invites their ten by hand, and all of the family's figures agree", async () => {
  const dawat = await startDawat({ PUBLIC_URL: DESK_URL });
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const base = `/api/admin/events/${event.id}`;
  const guests = await addDeskGuests(api, event, 10);
  await api.post(`${base}/guests`, { name: 'Another side', phone: '01800000999' });
  const owner = await openAdmin(dawat, '/team', PHONE);
  const press = (name) => owner.getByRole('button', { name, exact: true }).click();

  await press('Add a person');
  await owner.getByLabel('Name').fill('Boro Mama');
  await press('Add, and make their link');
  const joinLink = await owner.getByLabel('One-time link').inputValue();
  await owner.goto(`${dawat.url}/admin/guests?event_id=${event.id}&q=Rahman`);
  await press('Select all 10 matching');
  await press('Assign to a relative (10)');
  await owner.getByRole('dialog').getByLabel('Relative').selectOption({ label: 'Boro Mama' });
  await press('Change 10 guests');
  await owner.getByRole('dialog').waitFor({ state: 'detached' });

  const phone = await openPage(PHONE);
  await phone.goto(joinLink.replace(DESK_URL, dawat.url));
  await phone.getByRole('button', { name: 'Join' }).click();
  await phone.getByText('10 left').waitFor();
  await recordComing(phone, 4);
  for (const guest of guests) await inviteByWhatsApp(phone, guest);
  await phone.getByText('Nobody is left').waitFor();

  const invited = () => api.get(`/api/admin/guests?event_id=${event.id}&delivery=invited`);
  await expect.poll(async () => (await invited()).total).toBe(10);
  await owner.goto(`${dawat.url}/admin/events/${event.id}/dashboard`);
  await owner
    .getByRole('region', { name: 'For the caterer' })
    .getByText('4', { exact: true })
    .first()
    .waitFor();
  await owner.locator('a[href*="delivery=invited"]').filter({ hasText: '10' }).first().click();
  await owner.getByText('10 guests', { exact: true }).waitFor();
  await owner.getByRole('row').filter({ hasText: guests[0].name }).getByText('Coming, 4').waitFor();

  const download = async (path) => (await owner.request.get(dawat.url + base + path)).text();
  const [headings, ...rows] = (await download('/guest-export?format=csv'))
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  const heads = rows.map((row) => Number(row[headings.indexOf('People coming')] || 0));
  expect([rows.length, heads.reduce((sum, count) => sum + count)]).toEqual([11, 4]);
  expect(await download('/print/caterer-sheet')).toContain('<b>4</b> to cater for');
});
