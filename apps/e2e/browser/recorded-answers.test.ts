import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

test("a host asks each person's meal, records who comes, and the caterer's count follows", async () => {
  const dawat = await startDawat({}, 'api');
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api);
  const household = await api.post('/api/admin/households', {
    name: 'The Karims',
    members: [{ name: 'Abdul' }, { name: 'Rina' }, { name: 'Tuli', is_child: true }],
    guests: [{ event_id: event.id, max_party_size: 5 }],
  });

  const page = await openAdmin(dawat, `/events/${event.id}`);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  await press('Add a question');
  await field('Question').fill('Meal');
  await field('Choice 1').fill('Beef');
  await field('Choice 2').fill('Fish');
  await page.getByLabel('Ask each person').check();
  await press('Save question');
  await page.getByText('For each person').waitFor();

  await page.goto(`${dawat.url}/admin/guests?household=${household.id}`);
  const dialog = page.getByRole('dialog');
  const form = page.getByRole('form', { name: 'Their answer' });
  async function save() {
    await press('Save answer');
    await form.waitFor({ state: 'detached' });
  }
  await press('Record an answer');
  await form.getByRole('radio', { name: 'Not sure yet' }).check();
  await save();
  await dialog.getByText('Not sure yet', { exact: true }).waitFor();

  await press('Record an answer');
  await form.getByRole('radio', { name: 'Coming', exact: true }).check();
  await field('How many are coming').fill('3');
  await save();
  await dialog.getByText('Coming, 3').waitFor();

  await press('Change the answer');
  await form.getByRole('checkbox', { name: 'Abdul' }).check();
  await form.getByRole('checkbox', { name: 'Tuli (child)' }).check();
  await field('Companion').fill('Nanu');
  await form.getByRole('combobox', { name: 'Abdul' }).selectOption('Beef');
  await form.getByRole('combobox', { name: 'Tuli' }).selectOption('Fish');
  await field('Beef').fill('2');
  await press('Save answer');
  await form.getByText('These numbers add up to 2').waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'recorded-answer', { fullPage: false });
  await page.setViewportSize({ width: 320, height: 900 });
  await form.scrollIntoViewIfNeeded();
  await expect.poll(() => scrollsSideways(page), { timeout: 10_000 }).toBe(false);
  await saveScreenshot(page, 'recorded-answer-narrow', { fullPage: false });
  await page.setViewportSize({ width: 1280, height: 900 });
  await field('Beef').fill('1');
  await save();
  await dialog.getByText('Abdul, Tuli, Nanu').waitFor();
  await dialog.getByText('Abdul: Beef; Tuli: Fish; Beef × 1').waitFor();
  await saveScreenshot(page, 'recorded-answer-saved', { fullPage: false });

  await page.goto(`${dawat.url}/admin/events/${event.id}/dashboard`);
  await page.getByText(/Adults\s*2\s*Children\s*1/).waitFor();
  await saveScreenshot(page, 'recorded-answer-dashboard');
  await page.goto(`${dawat.url}/api/admin/events/${event.id}/print/caterer-sheet`);
  expect(await page.locator('.figures').innerText()).toMatch(
    /Adults\s+2\s+Children\s+1\s+Meal\s+Beef\s+2\s+Fish\s+1/,
  );
});
