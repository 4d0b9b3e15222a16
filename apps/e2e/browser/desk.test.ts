import { expect, test } from 'vitest';
import { joinTeam, setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  openPage,
  saveScreenshot,
  scrollsSideways,
  signInAs,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';
import { addDeskGuests, DESK_URL, inviteByWhatsApp, PHONE, recordComing } from '../testing/desk.ts';

async function openDesk(count, env) {
  const dawat = await startDawat(env);
  const api = await signInToApi(dawat);
  const guests = await addDeskGuests(api, await setUpWedding(api), count);
  const page = await openAdmin(dawat, '/desk', PHONE);
  const press = (name) => page.getByRole('button', { name }).click();
  return { dawat, api, guests, page, press };
}

test('ten guests are invited at two taps each, and one is coming with four', async () => {
  const { api, guests, page, press } = await openDesk(10, { PUBLIC_URL: DESK_URL });
  await page.getByText('10 left').waitFor();
  await saveScreenshot(page, 'desk', { fullPage: false });
  await recordComing(page, 4);
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  await saveScreenshot(page, 'desk-answer', { fullPage: false });

  for (const guest of guests) await inviteByWhatsApp(page, guest);
  await page.getByText('Nobody is left').waitFor();
  await press(`Undo: ${guests[9].name}`);

  await page.getByRole('heading', { name: guests[9].name }).waitFor();
  await inviteByWhatsApp(page, guests[9]);
  await page.getByRole('button', { name: 'Walima · Follow up · 9 left' }).waitFor();

  const { items } = await api.get('/api/admin/guests');
  expect(items.filter((guest) => guest.is_marked_sent)).toHaveLength(10);
  expect(items[0]).toMatchObject({ rsvp_status: 'accepted', party_size: 4 });
});

test('a tick, even with no signal, gives a link that opens that event too and no other', async () => {
  const { dawat, api, guests, page, press } = await openDesk(1, { PUBLIC_URL: DESK_URL });
  const [guest] = guests;
  const { starts_at, venue, host_name_1, host_phone } = await api.get(
    `/api/admin/events/${guest.event_id}`,
  );
  for (const [day, title_en] of ['Bou Bhat', 'Picnic'].entries()) {
    const later = new Date(Date.parse(starts_at) + (day + 1) * 86_400_000);
    const details = {
      ceremony: 'walima',
      title_en,
      starts_at: later,
      venue,
      host_name_1,
      host_phone,
    };
    const event = await api.post('/api/admin/events', details);
    await api.post(`/api/admin/events/${event.id}/linked-guests`, { guest_ids: [guest.id] });
  }
  await page.reload();
  const link = async () => (await page.locator('.message').innerText()).match(/http\S+/)[0];
  await page.getByLabel('Picnic').waitFor();
  expect(await link()).toBe(guest.invitation_url);

  await page.context().setOffline(true);
  await page.getByLabel('Picnic').check();
  const sent = await link();
  expect(await page.locator('.message').innerText()).toMatch(/\nPicnic\n.*http/s);
  await page.context().setOffline(false);
  await press('Card');
  await press('Mark');
  const marked = async () =>
    (await api.get('/api/admin/guests')).items.filter((one) => one.is_marked_sent);
  await expect.poll(marked).toHaveLength(2);

  const phone = await openPage(PHONE);
  await phone.goto(`${sent.replace(DESK_URL, dawat.url)}?lang=en`);
  expect(await phone.getByText('Bou Bhat').count()).toBe(0);
  expect(await accessibilityViolations(phone)).toEqual([]);
  await phone.getByRole('link', { name: 'Picnic' }).click();
  await phone.getByRole('link', { name: 'Walima', exact: true }).waitFor();
  expect(await phone.getByText('Bou Bhat').count()).toBe(0);
});

test('marks made with no signal survive a reload, and land when it returns', async () => {
  const { api, guests, page } = await openDesk(4, { PUBLIC_URL: DESK_URL });
  const marked = async () =>
    (await api.get('/api/admin/guests')).items.map((guest) => guest.is_marked_sent);
  await page.getByText('4 left').waitFor();
  await page.context().setOffline(true);
  await inviteByWhatsApp(page, guests[0]);
  await inviteByWhatsApp(page, guests[1]);

  await page.route(/handovers/, (route) => route.abort());
  await page.context().setOffline(false);
  await page.reload();
  await page.getByText('Pending: 2.').waitFor();
  await page.getByText('2 left').waitFor();
  expect(await page.locator('main h2').innerText()).toBe(guests[2].name);
  expect(await marked()).toEqual([false, false, false, false]);
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'desk-pending', { fullPage: false });

  // Another tab lands them, and this one cannot ask who is next: it must not go back to them.
  await page.route(/desk-turn/, (route) => route.abort());
  await (await page.context().newPage()).goto(page.url());
  await page.getByText('Pending:').waitFor({ state: 'detached' });
  expect(await marked()).toEqual([true, true, false, false]);
  expect(await page.locator('main h2').innerText()).toBe(guests[2].name);
});

test('a waiting mark is kept for its own user while someone else is signed in', async () => {
  const { dawat, api, guests, page } = await openDesk(1, { PUBLIC_URL: DESK_URL });
  const inviter = await joinTeam(dawat, api, { role: 'inviter' });
  await page.getByText('1 left').waitFor();
  await page.context().setOffline(true);
  await inviteByWhatsApp(page, guests[0]);
  await page.getByText('Pending: 1.').waitFor();

  await signInAs(page, dawat, inviter);
  await page.context().setOffline(false);
  await page.getByText('Pending:').waitFor({ state: 'detached' });
  expect(await page.locator('.unsaved').innerText()).toBe('');

  await signInAs(page, dawat, api.cookie);
  await page.reload();
  await page.getByText('Nobody is left').waitFor();
  expect((await api.get('/api/admin/guests')).items[0].is_marked_sent).toBe(true);
});

test('a mark that lands after the venue moved is refused by name, and the guest returns', async () => {
  const { api, guests, page, press } = await openDesk(1, { PUBLIC_URL: DESK_URL });
  const [guest] = guests;
  await page.getByText('1 left').waitFor();
  await page.context().setOffline(true);
  await inviteByWhatsApp(page, guest);
  await api.patch(`/api/admin/events/${guest.event_id}`, { venue: 'Garden Hall' });
  await page.context().setOffline(false);

  const refusal = page.getByText(`${guest.name} is not marked`);
  await refusal.waitFor();
  expect(await page.locator('.message').innerText()).toContain('Garden Hall');
  await page.reload();
  await press('OK');
  await refusal.waitFor({ state: 'detached' });
  await inviteByWhatsApp(page, guest);
  await page.getByText('Nobody is left').waitFor();
});

test('on loopback no app opens, while wording, details and skips still work', async () => {
  const { guests, page, press } = await openDesk(2);
  await page.getByText('links work only on this computer').waitFor();
  expect(await page.locator('main a').count()).toBe(0);
  expect(await page.getByRole('button', { name: 'WhatsApp' }).isDisabled()).toBe(true);

  await press('Skip');
  await page.getByText('Edit the wording').click();
  await page.getByLabel('For all your guests').fill('Salam {guest_name}');
  await page.getByRole('alert').getByText('Add {invitation_link}').waitFor();
  await page.getByLabel('For all your guests').fill('Salam {guest_name} {invitation_link}');
  await page.reload();
  await page.getByText(`Salam ${guests[1].name} ${guests[1].invitation_url}`).waitFor();

  await page.getByText('Number, language and seats').click();
  await page.getByLabel('Phone').fill('12');
  await press('Save');
  await page.getByText('This is not a phone number').waitFor();
  await page.getByLabel('Phone').fill('01800000999');
  await page.locator('select[name=locale]').selectOption('bn');
  await press('Save');
  await page.locator('.message[lang=bn]').waitFor();
  await page.getByText(/1800.?000999/).waitFor();

  await press('বাংলা');
  await page.getByText('২ জন বাকি').waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'desk-bangla');
});
