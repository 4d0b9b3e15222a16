import { readFile } from 'node:fs/promises';
import { createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { makeOwnLinks } from '../../../packages/worker/src/links.ts';
import { joinTeam, setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  openPage,
  saveScreenshot,
  signInAs,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const accept = ({ url }, { invitation }) =>
  fetch(`${url}/i/${invitation.token}/rsvp`, {
    method: 'POST',
    body: new URLSearchParams({ answer: 'accept' }),
  });

test('the bulk screen invites a pending guest, and their dialog sends them a reminder', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  await api.post(`/api/admin/events/${event.id}/guests`, {
    name: 'Rafi Ahmed',
    email: 'rafi@example.com',
  });
  const page = await openAdmin(dawat, `/send?event_id=${event.id}`);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await page.getByText('1 guest in this audience').waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'bulk-send');
  await press('Preview and edit');
  await press('Send 1 invitation');
  await page.getByText('Finished: 1 of 1 rehearsed').waitFor();
  await press('Done');
  await page.getByText('Nobody is in this audience yet').waitFor();

  await page.getByRole('link', { name: 'Guests', exact: true }).click();
  await press('Rafi Ahmed');
  await page.getByLabel('Write to this guest').selectOption('reminder');
  await press('Preview and send');
  await page.getByLabel('Subject').fill('See you soon');
  await saveScreenshot(page, 'single-send');
  await press('Send 1 reminder');
  await page.getByText('Finished: 1 of 1 rehearsed').waitFor();
  const mails = await dawat.db.selectFrom('outbox_mail').select('subject').execute();
  expect(mails).toHaveLength(2);
  expect(mails).toContainEqual({ subject: 'See you soon' });
});

test("a guest's row sends their invitation, and the outbox keeps their calendar file", async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const guest = await createGuest(dawat.db, event, { name: 'Rumi', preferred_locale: 'bn' });
  await createGuest(dawat.db, event, { name: 'Nanu', email: null, phone: '+8801700000102' });
  const page = await openAdmin(dawat, `/guests?event_id=${event.id}`);
  const mailButton = (name) =>
    page.getByRole('row', { name }).getByRole('button', { name: 'Mail this guest' });

  await mailButton('Rumi').waitFor();
  expect(await mailButton('Nanu').count()).toBe(0);
  expect(await accessibilityViolations(page)).toEqual([]);
  // The row is now out of date.
  await api.patch(`/api/admin/guests/${guest.id}`, {
    email: 'rumi@example.org',
    invitation_type: 'family',
  });
  await mailButton('Rumi').press('Enter');
  await page.getByText('To rumi@example.org').waitFor();
  await page.getByRole('group', { name: /^Family/ }).waitFor();
  await page.getByLabel('Subject').fill('Do come');
  await page.getByRole('button', { name: 'Send 1 invitation' }).click();
  await page.getByText('Finished: 1 of 1 rehearsed').waitFor();

  await accept(dawat, guest);
  const mails = dawat.db.selectFrom('outbox_mail').select('subject');
  await expect.poll(() => mails.execute(), { timeout: 30_000 }).toHaveLength(2);
  expect(await mails.execute()).toContainEqual({ subject: 'Do come' });
  await page.getByRole('link', { name: 'Read them in the outbox' }).click();
  await page.getByRole('row', { name: 'ওয়ালিমা' }).getByRole('button', { name: 'Rumi' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download the calendar file' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe(`${event.slug}.ics`);
  expect(await readFile(await download.path(), 'utf8')).toMatch(
    /^BEGIN:VCALENDAR\r\n.*SUMMARY:[^\r]*ওয়ালিমা.*END:VCALENDAR\r\n$/s,
  );
});

test("a co-host's nudge is dropped once the guest answers, and they are not led to the outbox", async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const guest = await createGuest(dawat.db, event, { name: 'Rumi' });
  const credentials = { email: 'mama@example.com', password: 'seven lamps by the river' };
  const coHost = await joinTeam(
    dawat,
    api,
    { role: 'co_host', event_ids: [event.id] },
    credentials,
  );
  const page = await openPage();
  await signInAs(page, dawat, coHost);
  await page.goto(`${dawat.url}/admin/guests?event_id=${event.id}`);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await press('Rumi');
  await page.getByLabel('Write to this guest').selectOption('nudge');
  await accept(dawat, guest);
  await page.evaluate("dispatchEvent(new Event('visibilitychange'))");
  await page.locator('option[value=nudge]').waitFor({ state: 'detached' });
  await press('Preview and send');
  await press('Send 1 invitation');
  await page.getByText('Finished: 1 of 1 rehearsed').waitFor();
  await page.getByRole('link', { name: 'See the message log' }).waitFor();
  expect(await page.locator('a[href$="/outbox"]').count()).toBe(0);
});

test('an audience too large for one batch goes in parts, which share edits and reach each guest once', async () => {
  const dawat = await startDawat();
  const { db } = dawat;
  const event = await setUpWedding(await signInToApi(dawat));
  const guests = Array.from({ length: 2_500 }, (_, n) => ({
    name: `Guest ${n}`,
    email: `guest${n}@example.com`,
    source: 'admin',
  }));
  const households = await db.insertInto('household').values(guests).returning('id').execute();
  const places = households.map(({ id }) => ({
    household_id: id,
    event_id: event.id,
    source: 'admin',
  }));
  const ids = await db.insertInto('place').values(places).returningAll().execute();
  const accepted = { status: 'accepted', party_size: 1 };
  await db
    .insertInto('invitation')
    .values(ids.map(({ id }) => ({ guest_id: id, ...accepted })))
    .execute();
  await makeOwnLinks(db, ids);
  const page = await openAdmin(dawat, `/send?event_id=${event.id}&kind=thanks`);
  const part = (name) => page.getByRole('group', { name }).getByRole('button');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();

  await part('Part 1').click();
  await page.getByLabel('Subject').first().fill('With all our thanks');
  await press('Send 2,000 thank-you notes');
  await page.getByText(/of 2,000 rehearsed/).waitFor();
  // Somebody in the first part leaves the audience, which must not cost the second part a guest.
  const [first] = ids.map(({ id }) => id).sort();
  await db
    .updateTable('invitation')
    .set({ status: 'declined', party_size: null })
    .where('guest_id', '=', first)
    .execute();
  // Another browser knows as much.
  const other = await openAdmin(dawat, `/send?event_id=${event.id}&kind=thanks`);
  await other.getByText('500 guests with no thank-you note yet').waitFor();
  await other.getByText(/^1,999 guests, last sent one on/).waitFor();
  expect(await accessibilityViolations(other)).toEqual([]);
  await saveScreenshot(other, 'bulk-send-parts');

  await press('Done');
  await page.getByText('500 guests with no thank-you note yet').waitFor();
  await part('Part 1').click();
  await press('Send 500 thank-you notes');
  await page.getByText(/of 500 rehearsed/).waitFor();

  const jobs = await db.selectFrom('message_job').select(['token', 'subject']).execute();
  expect(jobs).toHaveLength(2_500);
  expect(new Set(jobs.map((job) => job.token)).size).toBe(2_500);
  expect([...new Set(jobs.map((job) => job.subject))]).toEqual(['With all our thanks']);
});
