import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { accessibilityViolations, openAdmin, saveScreenshot } from '../testing/browser.ts';
import { OWNER, startDawat } from '../testing/dawat.ts';

async function startWithEvent(fields) {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api, fields);
  return { dawat, api, event, stored: () => api.get(`/api/admin/events/${event.id}`) };
}

const field = (page, name) => page.getByRole('textbox', { name, exact: true });

test('a new event needs a host, and a bad phone is named beside its field', async () => {
  const { dawat, api } = await startWithEvent();
  const page = await openAdmin(dawat, '/events/new', { timezoneId: 'America/Los_Angeles' });
  const save = page.getByRole('button', { name: 'Save event' });

  await page.getByLabel('Ceremony').selectOption('holud');
  await page.getByLabel('Starts').fill('2099-02-12T12:30');
  await field(page, 'Event name').fill('Gaye Holud');
  await field(page, 'Venue').fill('The Rooftop');
  await field(page, 'First host').fill('   ');
  expect(await save.isDisabled()).toBe(true);

  await field(page, 'First host').fill('Abdul Karim');
  await field(page, 'Host phone').fill('01212345678');
  await save.click();
  await page.getByText('This is not a valid phone number').waitFor();
  expect(await field(page, 'Host phone').getAttribute('aria-invalid')).toBe('true');
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'new-event');

  await field(page, 'Host phone').fill('০১৭০০-০০০১০০');
  await save.click();
  await page.waitForURL(/guests\?event_id=/);
  expect((await api.get('/api/admin/events')).items[0]).toMatchObject({
    starts_at: '2099-02-12T06:30:00.000Z',
    host_name_2: null,
    host_phone: '+8801700000100',
  });
});

test('saving an untouched form from Toronto moves neither the start nor the deadline', async () => {
  const { dawat, event, stored } = await startWithEvent({
    starts_at: '2099-02-14T12:30:20+06:00',
    rsvp_deadline: '2099-02-01T15:00:00+06:00',
  });
  const page = await openAdmin(dawat, `/events/${event.id}`, { timezoneId: 'America/Toronto' });

  expect(await page.getByLabel('Starts').inputValue()).toBe('2099-02-14T12:30');
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'event');
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await page.getByText('Saved.').waitFor();

  expect(await stored()).toEqual(event);
});

test('what was typed outlives an ended session', async () => {
  const { dawat, event, stored } = await startWithEvent();
  const page = await openAdmin(dawat, `/events/${event.id}`);
  const save = page.getByRole('button', { name: 'Save', exact: true });

  await field(page, 'Dress code').fill('Ivory and gold');
  await page.context().clearCookies();
  await save.click();
  const dialog = page.getByRole('dialog', { name: 'Sign in again' });
  await dialog.getByLabel('Password', { exact: true }).fill(OWNER.password);
  await dialog.getByRole('button', { name: 'Sign in' }).click();
  await save.click();
  await page.getByText('Saved.').waitFor();

  expect((await stored()).dress_code).toBe('Ivory and gold');
});

test("someone else who signs in after an ended session is not left with the owner's screen", async () => {
  const { dawat, api, event } = await startWithEvent();
  const member = { name: 'Shirin', role: 'co_host', event_ids: [event.id] };
  const { join_url } = await api.post('/api/admin/team', member);
  const coHost = { email: 'shirin@example.com', password: OWNER.password };
  await api.post('/api/join', { token: new URL(join_url).hash.slice(1), ...coHost });
  const page = await openAdmin(dawat, '/team');
  await page.getByRole('article', { name: 'Shirin' }).waitFor();

  await page.context().clearCookies();
  const dialog = page.getByRole('dialog', { name: 'Sign in again' });
  await dialog.getByLabel('E-mail').fill(coHost.email);
  await dialog.getByLabel('Password', { exact: true }).fill(coHost.password);
  await dialog.getByRole('button', { name: 'Sign in' }).click();
  await page.getByText('Your account: Shirin').waitFor();

  expect(await page.getByRole('article', { name: 'Shirin' }).count()).toBe(0);
  await page.getByRole('article', { name: 'Walima' }).waitFor();
});

test('an event with guests is deleted only when its title is typed, and can be brought back', async () => {
  const { dawat, api, event } = await startWithEvent();
  await api.post(`/api/admin/events/${event.id}/guests`, { name: 'Shirin Akter' });
  const page = await openAdmin(dawat, `/events/${event.id}`);
  await page.setViewportSize({ width: 360, height: 740 });

  await page.getByRole('button', { name: 'Delete event' }).click();
  await page.getByRole('button', { name: 'Delete it' }).click();
  await page.getByText("Type the event's title").waitFor();
  await page.getByLabel('to confirm').fill('Walima');
  await saveScreenshot(page, 'event-delete', { fullPage: false });
  await page.getByRole('button', { name: 'Delete it' }).click();

  await page.getByText('No events yet').waitFor();
  expect((await api.get('/api/admin/guests')).total).toBe(0);
  await page.getByText('Walima is deleted.').waitFor();
  await saveScreenshot(page, 'event-deleted');
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('article', { name: 'Walima' }).waitFor();
  expect((await api.get('/api/admin/guests')).total).toBe(1);
});
