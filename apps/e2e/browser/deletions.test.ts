import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test('on a phone, one deletion is undone and another is erased', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const households = [];
  for (const name of [
    'Rina Akter',
    'Babul Mia',
    'Chacha',
    'Dulal',
    'মোঃ রহিম উদ্দিন',
    'Shirin Akter',
  ])
    households.push(
      await api.post('/api/admin/households', { name, guests: [{ event_id: event.id }] }),
    );
  const [rina, babul, ...rest] = households;
  await api.delete(`/api/admin/guests/${rina.guests[0].id}`);
  await api.delete(`/api/admin/households/${babul.id}`);
  await api.post('/api/admin/household-deletions', { household_ids: rest.map(({ id }) => id) });

  const page = await openAdmin(dawat, '/events');
  await page.setViewportSize({ width: 360, height: 740 });
  await page.getByRole('link', { name: 'Recently deleted' }).click();
  const card = (name) => page.getByRole('group', { name });
  await card('Chacha, Dulal, Shirin Akter and 1 more').waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  await saveScreenshot(page, 'deletions-phone');

  await card('Babul Mia').getByRole('button', { name: 'Erase now' }).click();
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await card('Babul Mia').waitFor({ state: 'detached' });
  await card('Rina Akter').getByRole('button', { name: 'Undo' }).click();
  await card('Rina Akter').waitFor({ state: 'detached' });
  expect((await api.get('/api/admin/guests')).items).toMatchObject([{ id: rina.guests[0].id }]);
  expect(await dawat.db.selectFrom('household').select('id').execute()).toHaveLength(5);
});

test('a merge, a deletion or an undo that is repeated after a lost reply ends well', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  for (const name of ['Rina Akter', 'Babul Mia'])
    await api.post('/api/admin/households', { name, guests: [{ event_id: event.id }] });
  const page = await openAdmin(dawat, '/guests');
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  async function pressTwice(name, url, notice) {
    await page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await press(name);
    await page.getByText('The server could not be reached.').waitFor();
    await press(name);
    await page.getByText(notice).waitFor();
  }

  await press('Select all 2 matching');
  await press('Merge (2)');
  await pressTwice('Merge them', '**/merges', 'One of the two was already merged or deleted.');
  await page.getByRole('button', { name: 'Select all 1 matching' }).waitFor();

  const [{ id, name }] = (await api.get('/api/admin/households')).items;
  await press(name);
  await press('Delete');
  await pressTwice('Delete household', `**/households/${id}`, 'is no longer on the list.');
  await page.getByRole('link', { name: 'Recently deleted' }).click();
  await pressTwice('Undo', '**/restoration', 'This deletion was already undone or erased.');
  await page.getByText('Nothing to undo').waitFor();
  expect((await api.get('/api/admin/households')).items).toMatchObject([{ id }]);

  await page.goto(`${dawat.url}/admin/events/${event.id}`);
  await press('Delete event');
  await page.getByLabel('to confirm').fill(event.title_en);
  await pressTwice('Delete it', `**/events/${event.id}?*`, 'is no longer among your events.');
  await page.waitForURL('**/admin/events');
});
