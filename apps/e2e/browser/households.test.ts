import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { joinTeam, setUpWedding, signInToApi, WALIMA } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
  signInAs,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const KARIM = 'Mr Karim and family';

async function start(width) {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const walima = await setUpWedding(api, { capacity: 6 });
  const holud = await api.post('/api/admin/events', {
    ...WALIMA,
    ceremony: 'holud',
    title_en: 'Holud',
    starts_at: '2099-02-11T18:00',
  });
  await api.post('/api/admin/households', {
    name: 'রহিমা খাতুন',
    side: 'groom',
    owner_note: 'Owes us a visit',
    guests: [{ event_id: walima.id, max_party_size: 2 }],
  });
  const page = await openAdmin(dawat, '/guests', { viewport: { width, height: 740 } });
  const button = (name) => page.getByRole('button', { name, exact: true });
  return {
    ...{ dawat, api, walima, holud, page, button },
    press: (name) => button(name).click(),
    field: (name) => page.getByRole('textbox', { name, exact: true }),
    box: (name) => page.getByRole('checkbox', { name, exact: true }),
    closed: () => page.getByRole('dialog').first().waitFor({ state: 'detached' }),
    stored: async (q = '') => (await api.get(`/api/admin/households?q=${q}`)).items,
    async expectUsable(name) {
      expect(await accessibilityViolations(page)).toEqual([]);
      expect(await scrollsSideways(page)).toBe(false);
      await saveScreenshot(page, `${name}-${width}`, { fullPage: false });
    },
  };
}

test.each([1280, 360])('the whole wedding is worked as one list, at %i px', async (width) => {
  const { page, holud, button, press, field, box, closed, stored, expectUsable } =
    await start(width);
  const karim = async () => (await stored('karim'))[0];
  expect((await button('রহিমা খাতুন').boundingBox()).y).toBeLessThan(460);
  for (const name of ['Add household', 'Import', 'Export', 'Send invitations'])
    expect(await button(name).isEnabled()).toBe(true);

  await press('Add household');
  await field('Name').fill(KARIM);
  await field('Seats').fill('5');
  await box('Walima').check();
  await page.getByRole('dialog').getByLabel('Side').selectOption('bride');
  await expectUsable('household-add');
  await press('Save household');
  await closed();

  await box(`${KARIM} at Holud`).check();
  await expect.poll(karim).toMatchObject({
    side: 'bride',
    guests: [{ event_id: holud.id, max_party_size: 5 }, { max_party_size: 5 }],
  });
  await press('Totals');
  await page.getByText('Up to 7 may come: 1 too many.').waitFor();
  expect(await page.getByRole('table', { name: 'Walima' }).innerText()).toMatch(
    /Bride’s\s+1\s+5\s+0\s+Groom’s\s+1\s+2\s+0\s+All\s+2\s+7/,
  );
  await expectUsable('households');
  await press('Totals');

  await press(KARIM);
  await press('Add a member');
  await page.keyboard.type('Tuli');
  await box('Member 1 is a child').check();
  await field('Seats at Holud').fill('6');
  await page.keyboard.press('Escape');
  await press('Keep editing');
  await press('Record an answer');
  await press('Coming to all');
  await field('How many are coming').first().fill('4');
  await expectUsable('household');
  await press('Save answer');
  await page
    .getByRole('group', { name: 'History' })
    .getByText('Answer recorded: Coming')
    .first()
    .waitFor();
  await press('Save household');
  await closed();
  expect(await karim()).toMatchObject({
    members: [{ name: 'Tuli', is_child: true }],
    guests: [
      { max_party_size: 6, party_size: 4 },
      { max_party_size: 5, party_size: 4 },
    ],
  });

  // The focus is back on the name, and the arrows lead on from there.
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Space');
  await page.getByText('They have already answered.').waitFor();
  expect((await karim()).guests).toHaveLength(2);
  await press('Take off the list');
  await expect.poll(karim).toMatchObject({ guests: [{ max_party_size: 5 }] });
  await press('Undo');
  await expect.poll(karim).toMatchObject({ guests: [{ max_party_size: 6, party_size: 4 }, {}] });

  await press('Select all 2 matching');
  await expectUsable('households-selected');
  await press('Put on a list (2)');
  await press('Add to the list');
  await page.getByText('1 household added to Holud. 1 already on its list.').waitFor();
  await press('Select all 2 matching');
  await press('Set side (2)');
  await page.getByRole('dialog').getByLabel('Side').selectOption('both');
  await press('Change 2 households');
  await closed();
  expect((await stored()).map(({ side, guests }) => [side, guests.length])).toEqual([
    ['both', 2],
    ['both', 2],
  ]);

  await box(`Select ${KARIM}`).check();
  await press('Delete (1)');
  await press('Delete 1 household');
  await page.getByRole('link', { name: 'Recently deleted' }).waitFor();
  expect(await stored()).toHaveLength(1);
});

test('a retry makes one household, a double is asked about, and no tool needs an event', async () => {
  const { page, press, field, box, closed, stored } = await start(1280);
  await press('Add household');
  await field('Name').fill(KARIM);
  await box('Walima').check();
  await page.route('**/households', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await press('Save household');
  await page.getByText(/could not be reached/).waitFor();
  await field('Seats').fill('3');
  await press('Save household');
  await closed();
  expect(await stored('karim')).toMatchObject([{ guests: [{ max_party_size: 3 }] }]);

  async function addAgain(choice) {
    await press('Add household');
    await field('Name').fill('mr. karim and family');
    await field('Phone').fill('01700000111');
    await box('Holud').check();
    await press('Save household');
    await press(choice);
    await closed();
  }
  await addAgain('It is the same household');
  expect(await stored('karim')).toMatchObject([
    {
      name: KARIM,
      phone: '+8801700000111',
      guests: [{ max_party_size: 3 }, { max_party_size: 3 }],
    },
  ]);
  await addAgain('Add as another');
  expect(await stored('karim')).toHaveLength(2);

  await press('Select all 3 matching');
  await press('Send invitations (3)');
  await page.getByRole('dialog').getByText('3 selected').first().waitFor();
  await page.reload();

  await press(KARIM);
  await press('Merge with…');
  await page.getByRole('searchbox', { name: 'Name or phone' }).fill('karim');
  await page.getByRole('dialog').getByRole('button', { name: 'mr. karim' }).click();
  await press('Merge them');
  await closed();
  expect(await stored('karim')).toMatchObject([{ name: KARIM }]);

  await press('Import');
  const buffer = Buffer.from('Name,Holud,Walima\nZahid,2,4\n');
  await page
    .getByLabel('Guest list file')
    .setInputFiles({ name: 'more.csv', mimeType: 'text/csv', buffer });
  await page.getByRole('button', { name: /^Import \d/ }).click();
  await press('Done');
  await expect
    .poll(() => page.getByRole('row', { name: 'Zahid' }).innerText())
    .toMatch(/2 seats.*4 seats/s);

  await press('Export');
  await page.getByLabel('CSV').check();
  const [file] = await Promise.all([page.waitForEvent('download'), press('Download')]);
  expect(await readFile(await file.path(), 'utf8')).toMatch(
    /Note,Holud,Walima,.*\nZahid,[^\n]*,2,4,/s,
  );
});

test('one Save keeps the details and the open answer, or shows why not', async () => {
  const { page, press, field, closed, stored } = await start(360);
  await press('রহিমা খাতুন');
  await field('Seats at Walima').fill('4');
  await press('Record an answer');
  await press('Save household');
  await page.getByText('Say how many are coming.').waitFor();
  await field('How many are coming').fill('3');
  await field('Note').fill('Needs a lift');
  await page.route('**/rsvp', (route) => route.abort(), { times: 1 });
  await press('Save household');
  const { y } = await page.getByText(/could not be reached/).boundingBox();
  expect(y > 0 && y < 680).toBe(true);
  await press('Save household');
  await closed();
  expect(await stored()).toMatchObject([
    { note: 'Needs a lift', guests: [{ max_party_size: 4, party_size: 3 }] },
  ]);
});

test('an open answer is saved though an event is unticked, here or in another tab', async () => {
  const { api, holud, page, press, box, closed, stored } = await start(360);
  const [{ id }] = await stored();
  const join = () => api.put(`/api/admin/households/${id}/events/${holud.id}`, {});
  await join();
  await press('রহিমা খাতুন');
  await press('Record an answer');
  await press('Declined all');
  await box('Holud').uncheck();
  await press('Save household');
  await closed();
  expect(await stored()).toMatchObject([{ guests: [{ rsvp_status: 'declined' }] }]);

  await join();
  await press('রহিমা খাতুন');
  await page.getByRole('button', { name: /(an|the) answer/ }).click();
  const atHolud = page.getByRole('group', { name: 'Answer for Holud' });
  await atHolud.getByRole('radio', { name: 'Declined' }).check();
  const guest_ids = [(await stored())[0].guests[0].id];
  await api.post(`/api/admin/events/${holud.id}/guest-deletions`, { guest_ids });
  await press('Save answer');
  await atHolud.getByText("They are not on this event's list.", { exact: true }).waitFor();
});

test('a list that another tab has changed asks, tells the truth and catches up', async () => {
  const { api, walima, page, button, press, field, box, closed, stored } = await start(1280);
  const add = (name) =>
    api.post('/api/admin/households', { name, guests: [{ event_id: walima.id }] });
  const [karim, salma, zahid] = [await add(KARIM), await add('Salma'), await add('Zahid')];
  await page.reload();
  await button('Zahid').waitFor();

  await api.put(`/api/admin/guests/${karim.guests[0].id}/rsvp`, { status: 'declined' });
  await box(`${KARIM} at Walima`).click();
  await page.getByText('They have already answered.').waitFor();
  await press('Keep them');
  expect(await stored('karim')).toMatchObject([{ guests: [{ rsvp_status: 'declined' }] }]);

  await press(KARIM);
  await field('Seats at Walima').fill('5');
  const seats = { [walima.id]: { invitation_type: 'family', max_party_size: 7 } };
  await api.patch(`/api/admin/households/${karim.id}`, { seats });
  await press('Save household');
  await press('Save mine');
  await closed();

  const guest_ids = [salma.guests[0].id];
  await api.post(`/api/admin/events/${walima.id}/guest-deletions`, { guest_ids });
  await box('Salma at Walima').click();
  await page.getByText('They were already taken off the list for Walima.').waitFor();
  await expect.poll(() => box('Salma at Walima').isEnabled()).toBe(true);

  await api.delete(`/api/admin/households/${zahid.id}`);
  await press('Zahid');
  await page.getByText('does not exist, or was deleted').waitFor();
  await page.keyboard.press('Escape');
  await button('Zahid').waitFor({ state: 'detached' });

  await press('Select all 3 matching');
  await press('Tag (3)');
  await page.getByRole('dialog').getByLabel('Add tags').first().fill('ঢাকা');
  await api.delete(`/api/admin/households/${salma.id}`);
  await press('Change 3 households');
  await page.getByText('2 households changed. 1 household already had this, or had').waitFor();
});

test('an import outlives a failing network, and its side is said once', async () => {
  const { page, press, stored } = await start(1280);
  await press('Import');
  await page.route('**/*import*', (route) => route.abort());
  const buffer = Buffer.from("Name,Tags,Walima\nZahid,Bride's side,2\n");
  await page
    .getByLabel('Guest list file')
    .setInputFiles({ name: 'more.csv', mimeType: 'text/csv', buffer });
  await page.getByText(/could not be reached/).waitFor();
  await page.unrouteAll();
  await press('Try again');
  await press('Import 1 guest');
  expect((await page.locator('tr', { hasText: 'Zahid' }).innerText()).match(/Bride/g)).toHaveLength(
    1,
  );

  await press('Undo import');
  await page.route('**/guest-imports/*', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await press('Remove guests');
  await page.getByText(/could not be reached/).waitFor();
  await press('Remove guests');
  await page.getByText('This import is undone.').waitFor();
  expect(await stored('zahid')).toEqual([]);
});

test('a co-host with no event left is not told to add one', async () => {
  const { dawat, api, walima, page } = await start(1280);
  const login = { email: 'mama@example.com', password: 'a long enough password' };
  const cookie = await joinTeam(dawat, api, { role: 'co_host', event_ids: [walima.id] }, login);
  await signInAs(page, dawat, cookie);
  await page.goto(`${dawat.url}/admin/events/${walima.id}`);
  await page.getByRole('button', { name: 'Delete event' }).click();
  await page.getByLabel('to confirm').fill('Walima');
  await page.getByRole('button', { name: 'Delete it' }).click();
  await page.getByText('Ask the owner to make you a host').waitFor();
});

test('Back and a reload ask before they discard an edit, an answer or a review', async () => {
  const { page, button, press, field, closed } = await start(1280);
  const visit = (name) => page.getByRole('link', { name, exact: true }).click();
  await visit('Events');
  await page.getByRole('heading', { name: 'Events', exact: true }).waitFor();
  await visit('Guests');
  const back = () => page.evaluate(() => history.back());
  const holdsReload = () =>
    page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
  async function expectAsked(keep, discard) {
    expect(await holdsReload()).toBe(true);
    await back();
    await press(keep);
    await button(keep).waitFor({ state: 'detached' });
    await page.waitForURL('**/guests');
    await back();
    await press(discard);
    await closed();
    await page.waitForURL('**/events');
    expect(await holdsReload()).toBe(false);
    await visit('Guests');
  }

  await press('Add household');
  await field('Name').fill(KARIM);
  await expectAsked('Keep editing', 'Discard changes');

  await press('রহিমা খাতুন');
  await press('Record an answer');
  await page.getByRole('radio', { name: 'Declined' }).check();
  await expectAsked('Keep editing', 'Discard changes');

  // A dialog on top, with nothing to lose, does not drop the guard.
  await press('রহিমা খাতুন');
  await field('Note').fill('Needs a lift');
  await press('Merge with…');
  await expectAsked('Keep editing', 'Discard changes');

  await press('Select all 1 matching');
  await press('Set side (1)');
  await page.getByRole('dialog').getByLabel('Side').selectOption('both');
  await expectAsked('Keep editing', 'Discard changes');

  await press('Import');
  await field('Or paste a list').fill('Zahid (3)');
  await press('Preview pasted list');
  expect(await button('Answer 1 question above').isDisabled()).toBe(true);
  await expectAsked('Keep reviewing', 'Discard');
});

test("a co-host sees only her event's column, and not the owner's note", async () => {
  const { dawat, api, walima, page, press, field } = await start(1280);
  await press('রহিমা খাতুন');
  expect(await field('Owner’s note').inputValue()).toBe('Owes us a visit');

  const member = { role: 'co_host', event_ids: [walima.id] };
  await signInAs(
    page,
    dawat,
    await joinTeam(dawat, api, member, {
      email: 'mama@example.com',
      password: 'a long enough password',
    }),
  );
  await page.reload();
  await press('Totals');
  await page.getByRole('table', { name: 'Walima' }).waitFor();
  await press('রহিমা খাতুন');
  await field('Note').waitFor();
  expect(await page.locator('body').innerText()).not.toMatch(/Holud|Owner’s note/);
});
