import { readFile } from 'node:fs/promises';
import { newToken } from '@dawat/db';
import { createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { accessibilityViolations, openAdmin, saveScreenshot } from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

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
  const event = await setUpWedding(await signInToApi(dawat));
  const guest = await createGuest(dawat.db, event, { name: 'Rumi', preferred_locale: 'bn' });
  await createGuest(dawat.db, event, { name: 'Nanu', email: null, phone: '+8801700000102' });
  const page = await openAdmin(dawat, `/guests?event_id=${event.id}`);
  const mailButton = (name) =>
    page.getByRole('row', { name }).getByRole('button', { name: 'Mail this guest' });

  await mailButton('Rumi').waitFor();
  expect(await mailButton('Nanu').count()).toBe(0);
  expect(await accessibilityViolations(page)).toEqual([]);
  await mailButton('Rumi').press('Enter');
  await page.getByText(`To ${guest.email}`).waitFor();
  await page.getByLabel('Subject').fill('Do come');
  await page.getByRole('button', { name: 'Send 1 invitation' }).click();
  await page.getByText('Finished: 1 of 1 rehearsed').waitFor();

  await fetch(`${dawat.url}/i/${guest.invitation.token}/rsvp`, {
    method: 'POST',
    body: new URLSearchParams({ answer: 'accept' }),
  });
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

test('an audience too large for one batch goes in parts, which share edits and reach each guest once', async () => {
  const dawat = await startDawat();
  const { db } = dawat;
  const event = await setUpWedding(await signInToApi(dawat));
  const guests = Array.from({ length: 2_500 }, (_, n) => ({
    event_id: event.id,
    name: `Guest ${n}`,
    email: `guest${n}@example.com`,
    source: 'admin',
  }));
  const ids = await db.insertInto('guest').values(guests).returning('id').execute();
  const accepted = { status: 'accepted', party_size: 1 };
  await db
    .insertInto('invitation')
    .values(ids.map(({ id }) => ({ guest_id: id, token: newToken(), ...accepted })))
    .execute();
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
  await Promise.all([page.waitForResponse(/audience=/), press('Done')]);
  expect(await part('Part 1').innerText()).toBe('See progress');
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'bulk-send-parts');
  await part('Part 2').click();
  await press('Send 500 thank-you notes');
  await page.getByText(/of 500 rehearsed/).waitFor();

  const jobs = await db.selectFrom('message_job').select(['invitation_id', 'subject']).execute();
  expect(jobs).toHaveLength(2_500);
  expect(new Set(jobs.map((job) => job.invitation_id)).size).toBe(2_500);
  expect([...new Set(jobs.map((job) => job.subject))]).toEqual(['With all our thanks']);
});
