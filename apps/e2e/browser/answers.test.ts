import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  openPage,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const NARROW = { viewport: { width: 320, height: 700 } };

test('a host asks about the meal, and a family answers with JavaScript off', async () => {
  const dawat = await startDawat({}, 'api');
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const eventPath = `/api/admin/events/${event.id}`;
  const family = { name: 'Farhana Rahman', invitation_type: 'family', max_party_size: 5 };
  const guest = await api.post(`${eventPath}/guests`, family);
  await api.post(`${eventPath}/questions`, { kind: 'text', label_en: 'Any allergies?' });

  const admin = await openAdmin(dawat, `/events/${event.id}`);
  const press = (name) => admin.getByRole('button', { name, exact: true }).click();
  const type = (name, text) => admin.getByRole('textbox', { name, exact: true }).fill(text);
  await press('Add a question');
  await type('Question', 'Your meal');
  await type('Choice 1', 'Kacchi biryani');
  await admin.getByLabel('must answer').check();
  await press('Save question');
  await admin.getByText('This cannot be blank').waitFor();
  expect(await accessibilityViolations(admin)).toEqual([]);
  await saveScreenshot(admin, 'answers-editor', { fullPage: false });
  await type('Choice 2', 'Vegetarian');
  await press('Save question');
  await press('Move Your meal up');
  await admin.getByRole('button', { name: 'Move Your meal up', disabled: true }).waitFor();

  const page = await openPage({ ...NARROW, javaScriptEnabled: false });
  await page.goto(guest.invitation_url);
  await page.getByRole('radio', { name: '4' }).check();
  await page.getByLabel('Any allergies?').fill('Peanuts');
  await page.getByText('Add a message').click();
  await page.getByLabel('Your message').fill('We cannot wait!');
  await page.getByRole('button', { name: 'Accept' }).click();
  await page.getByRole('group', { name: 'Your meal' }).getByText('Please answer').waitFor();
  await page.getByRole('radio', { name: 'Vegetarian' }).check();
  await page.getByRole('button', { name: 'Accept' }).click();
  expect(await page.getByRole('status').textContent()).toBe('You are coming, 4 people');
  const given = ['Vegetarian', 'Peanuts', 'We cannot wait!'];
  expect(await page.getByRole('definition').allTextContents()).toEqual(given);

  await press('Edit Your meal');
  await press('Delete');
  await admin.getByText("erases 1 guest's answer").waitFor();
  await saveScreenshot(admin, 'answers-delete', { fullPage: false });

  // axe is a script, so it looks at the same form in a browser that runs one.
  const checked = await admin.context().newPage();
  await checked.setViewportSize(NARROW.viewport);
  await checked.goto(`${guest.invitation_url}?lang=bn`);
  await checked.getByText('উত্তর পরিবর্তন করুন').click();
  await checked.getByLabel('Any allergies?').fill('ক'.repeat(501));
  await checked.getByRole('button', { name: 'সানন্দে' }).click();
  await checked.getByRole('alert').waitFor();
  expect(await accessibilityViolations(checked)).toEqual([]);
  expect(await scrollsSideways(checked)).toBe(false);
  await saveScreenshot(checked, 'answers-form');
  await checked.close();

  await press('Delete and erase');
  await admin.getByRole('dialog').waitFor({ state: 'detached' });
  await admin.goto(`${dawat.url}/admin/guests?event_id=${event.id}`);
  await admin.getByText(family.name).click();
  await admin.getByText('Their message').waitFor();
  expect(await admin.getByRole('dialog').getByRole('definition').allTextContents()).toEqual(
    given.slice(1),
  );
});
