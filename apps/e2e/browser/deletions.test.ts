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
