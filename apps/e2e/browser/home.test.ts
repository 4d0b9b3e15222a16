import { createGuest, createHousehold } from '@dawat/testing';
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

const DAY_MS = 24 * 60 * 60_000;
const WRITERS = [
  ['Shirin Khala', 'Need a wheelchair for Amma.\nWe will come early.'],
  ['মোঃ আব্দুল করিম চৌধুরী (বড় মামা), সপরিবারে', 'দুজনের জন্য অনেক দোয়া রইল।'],
  ...['Babul', 'Dulal', 'Mitu', 'Sean', 'Tuli'].map((name) => [
    name,
    `Congratulations from ${name}!`,
  ]),
];

/** Seven households who answered with a message, twelve to mail and four with no address. */
async function addHouseholds(db, events) {
  async function add(details, invitation) {
    const { id: household_id } = await createHousehold(db, details);
    for (const event of events)
      await createGuest(db, event, {
        ...{ household_id, invitation },
        ...{ invitation_type: 'family', max_party_size: 4 },
      });
  }
  for (const [index, [name, message]] of WRITERS.entries()) {
    const answered_at = new Date(Date.now() - index * DAY_MS);
    await add({ name }, { status: 'accepted', party_size: 3, message, answered_at });
  }
  for (let index = 0; index < 16; index += 1) await add(index < 4 ? { email: null } : {});
}

async function look(page, name) {
  await expect.poll(() => page.getByRole('status', { name: 'Loading' }).count()).toBe(0);
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(() => scrollsSideways(page)).toBe(false);
    await saveScreenshot(page, `home-${name}-${width}`);
  }
  expect(await accessibilityViolations(page)).toEqual([]);
}

test('Home leads a family from an empty wedding to a finished one', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const walima = await setUpWedding(api, { capacity: 20 });
  const page = await openAdmin(dawat, '/');
  const link = (name) => page.getByRole('link', { name, exact: true });
  const button = (name) => page.getByRole('button', { name, exact: true });
  await link('Put guests on the list for Walima').waitFor();
  await page.getByText('On the way to your first invitation').waitFor();
  await look(page, 'empty');

  const mehndi = await api.post('/api/admin/events', {
    ...WALIMA,
    ...{ title_en: 'Mehndi', starts_at: '2099-02-12T18:00', capacity: 60 },
  });
  await addHouseholds(dawat.db, [mehndi, walima]);
  await page.reload();
  await link('23 households').waitFor();
  await link('Walima is 1 person over capacity').waitFor();
  await look(page, 'half');

  for (const [name, count] of [
    ['Invite 12 households by mail', 12],
    ['Invite 4 households by hand', 4],
  ]) {
    await link(name).click();
    await page.getByRole('status').getByText(`${count} selected`).waitFor();
    await saveScreenshot(page, 'home-step', { fullPage: false });
    await page.goBack();
  }
  const { user } = await api.get('/api/session');
  await page.evaluate(`localStorage['dawat.desk.${user.id}.list'] = '{"purpose":"chase"}'`);
  await link('Open the desk').click();
  await page.getByRole('button', { name: 'Invite', pressed: true }).waitFor();
  await page.goBack();
  await link('7 households answered').click();
  await page.getByRole('status').getByText('7 households').waitFor();
  await page.goBack();
  await link('Shirin Khala').click();
  await page.getByRole('dialog', { name: 'Shirin Khala' }).waitFor();
  await page.goBack();

  await page.route('**/read-marks', (route) => route.abort(), { times: 1 });
  await button('Mark read: Shirin Khala').press('Enter');
  await page.getByRole('listitem').getByRole('alert').waitFor();
  await page.keyboard.press('Enter');
  await link('Read 6 new messages').click();
  await button('Mark these 6 as read').press('Enter');
  await button('Undo marking 6 as read').waitFor();
  await page.keyboard.press('Enter');
  await button('Mark read: Tuli').waitFor();
  await look(page, 'messages');
  await button('Mark these 6 as read').click();
  await button('Mark unread: Tuli').waitFor();

  await link('Home').dispatchEvent('click');
  await link('Mehndi').click();
  await link('Invite 12 households by mail').waitFor();
  await look(page, 'dashboard');

  await api.patch(`/api/admin/events/${walima.id}`, { capacity: 30 });
  const declined = { status: 'declined', answered_at: new Date() };
  await dawat.db.updateTable('invitation').set(declined).where('status', '=', 'pending').execute();
  await page.goto(`${dawat.url}/admin`);
  await page.getByText('Nothing needs your attention.').waitFor();
  await look(page, 'finished');

  const coHost = { role: 'co_host', event_ids: [mehndi.id] };
  const account = { email: 'aunt@example.com', password: 'a long password' };
  await signInAs(page, dawat, await joinTeam(dawat, api, coHost, account));
  await page.reload();
  await link('Read 7 new messages').waitFor();
  expect(await page.getByText('Walima').count()).toBe(0);
  await api.delete(`/api/admin/events/${mehndi.id}?confirm_title=Mehndi`);
  await page.reload();
  await page.getByText('You have no events yet').waitFor();
}, 300_000);
