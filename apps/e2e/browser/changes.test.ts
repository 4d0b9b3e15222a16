import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  openPage,
  saveScreenshot,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

async function startWithInvitation() {
  const dawat = await startDawat({ TZ: 'UTC' });
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api, { starts_at: '2099-02-14T12:30' });
  const guest = await api.post(`/api/admin/events/${event.id}/guests`, {
    name: 'Farhana Akter',
    email: 'farhana@example.com',
  });
  return { dawat, api, event, guest };
}

test('12:30 in Dhaka reads 12:30 on that date in Los Angeles, where it is the day before', async () => {
  const { event, guest } = await startWithInvitation();
  const page = await openPage({ timezoneId: 'America/Los_Angeles' });
  for (const url of [guest.invitation_url, event.public_url]) {
    await page.goto(url);
    expect(await page.locator('main').innerText()).toMatch(/14 February 2099\s+12:30\spm/);
    const href = await page.getByRole('link', { name: 'Add to calendar' }).getAttribute('href');
    const file = await fetch(new URL(href, url));
    expect(await file.text()).toContain('DTSTART:20990214T063000Z');
  }
});

test('moving an event asks first, shows a notice, and lists the guest until marked', async () => {
  const { dawat, api, event, guest } = await startWithInvitation();
  const answer = {
    status: 'accepted',
    party_size: 1,
    answered_at: new Date(0),
    seen_versions: [0],
  };
  await dawat.db.updateTable('invitation').set(answer).execute();
  const page = await openAdmin(dawat, `/events/${event.id}`);
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();

  await page.getByRole('textbox', { name: 'Venue', exact: true }).fill('Garden Hall');
  await page.getByLabel('Starts').fill('2099-02-15T13:00');
  await press('Save');
  await press('Keep editing');
  await press('Save');
  await page.getByRole('dialog', { name: 'Change the time or venue?' }).waitFor();
  await saveScreenshot(page, 'change-question', { fullPage: false });
  await press('Save the change');
  await page.getByText('Saved.').waitFor();

  await page.getByRole('link', { name: '1 guest not yet told' }).click();
  await press('Select all 1 matching');
  await press('Mark as told (1)');
  await page.getByLabel('By WhatsApp').check();
  // Somebody moves it again during the call, and the page fetches anew on its return.
  await api.patch(`/api/admin/events/${event.id}`, { venue: 'New Garden Hall' });
  const fetched = page.waitForResponse(/\/audience$/);
  await page.evaluate("dispatchEvent(new Event('visibilitychange'))");
  await fetched;
  await press('Mark as told', page.getByRole('dialog'));
  await page.getByText('The event has changed again, so nobody was marked.').waitFor();
  await page.getByRole('dialog').getByText('Where: New Garden Hall').waitFor();
  expect(await dawat.db.selectFrom('hand_mark').select('id').execute()).toEqual([]);
  await saveScreenshot(page, 'mark-told');
  await press('Mark as told', page.getByRole('dialog'));
  await page.getByText('1 guest marked as told.').waitFor();
  await page.getByText('Nobody is left on this list').waitFor();
  expect(await dawat.db.selectFrom('hand_mark').select('channel').execute()).toEqual([
    { channel: 'whatsapp' },
  ]);

  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(guest.invitation_url);
  expect(await page.getByRole('note').innerText()).toMatch(/15 February 2099, 1:00.*Garden Hall/s);
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'change-notice');
});

test('a correction tells nobody, and calling off and putting back on each lead to their notice', async () => {
  const { dawat, event, guest } = await startWithInvitation();
  await fetch(`${guest.invitation_url}/opened`, { method: 'POST' });
  const page = await openAdmin(dawat, `/events/${event.id}`);
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  const toNotice = page.getByRole('link', { name: 'Send the change notice' });

  await page.getByRole('textbox', { name: 'Venue', exact: true }).fill('Lake Side Hall');
  await press('Save');
  await page.getByLabel('Only a correction: tell nobody').check();
  await saveScreenshot(page, 'change-correction', { fullPage: false });
  await press('Save the change');
  await page.getByText('Saved.').waitFor();
  expect(await dawat.db.selectFrom('event_change').selectAll().execute()).toEqual([]);

  await press('Call off');
  await press('Call it off');
  await expect.poll(() => toNotice.count()).toBe(2);
  await saveScreenshot(page, 'called-off-prompt', { fullPage: false });
  await page.getByRole('link', { name: '1 guest not yet told' }).last().click();
  await page.setViewportSize({ width: 360, height: 740 });
  await press('Select all 1 matching');
  await saveScreenshot(page, 'called-off-list');
  expect(await accessibilityViolations(page)).toEqual([]);
  await press('Mark as told (1)');
  await press('Mark as told', page.getByRole('dialog'));
  await toNotice.waitFor({ state: 'hidden' });

  await page.goBack();
  await press('Put the event back on');
  await page.getByText('This event is back on:').last().waitFor();
  await toNotice.last().click();
  await press('Preview and edit');
  await expect.poll(() => page.getByLabel('Subject').first().inputValue()).toMatch(/going ahead/i);
  await saveScreenshot(page, 'back-on-notice', { fullPage: false });
});

test('a new time takes down an uploaded card once it is published, even with nobody invited', async () => {
  const { dawat, event } = await startWithInvitation();
  const page = await openAdmin(dawat, `/events/${event.id}`);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const moveTo = async (time) => {
    await page.getByLabel('Starts').fill(`2099-02-14T${time}`);
    await press('Save');
  };
  const card = { name: 'card.html', mimeType: 'text/html', buffer: Buffer.from('<p>At 12:30</p>') };

  await page.getByLabel('Card file').setInputFiles(card);
  await page.getByText('Guests do not see it yet.').waitFor();
  await moveTo('13:00');
  await page.getByText('Saved.', { exact: true }).waitFor();

  await press('Publish');
  await page.getByText('Guests see this HTML card.').waitFor();
  await moveTo('14:00');
  await page.getByRole('dialog').getByText('Does your uploaded card show the old time').waitFor();
  await saveScreenshot(page, 'change-card', { fullPage: false });
  const start = () => dawat.db.selectFrom('event').select('starts_at').executeTakeFirst();
  expect(await start()).toEqual({ starts_at: new Date('2099-02-14T13:00+06:00') });
  await press('Save the change');
  await expect.poll(start).toEqual({ starts_at: new Date('2099-02-14T14:00+06:00') });
  await page.getByText('Guests do not see it yet.').waitFor();
  expect(await (await fetch(event.public_url)).text()).not.toContain('At 12:30');
});
