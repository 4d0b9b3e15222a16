import { createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

/** 240 families of 5, among three relatives: 120 come as 3, and 20 decline. */
async function addAnswers(db, event, meal) {
  const insert = (table, values) => db.insertInto(table).values(values).returningAll().execute();
  const names = ['Boro Mama', 'Shirin Khala', 'ছোট চাচা'];
  const relatives = await insert(
    'admin_user',
    names.map((name) => ({ name, role: 'inviter' })),
  );
  async function addFamily(_, index) {
    const at = new Date(Date.UTC(2026, 0, 3 + ((index * 37) % 140) ** 2 / 700));
    const answer = index < 120 ? { status: 'accepted', party_size: 3 } : { status: 'declined' };
    const { invitation } = await createGuest(db, event, {
      invitation_type: 'family',
      max_party_size: 5,
      inviter_id: relatives[(index % 7) % 4]?.id,
      invitation: {
        ...(index < 140 && { ...answer, answered_at: at }),
        opened_at: index < 172 ? at : null,
      },
    });
    const invitation_id = invitation.id;
    if (index < 215) {
      await insert('hand_mark', {
        invitation_id,
        purpose: 'invitation',
        channel: 'call',
        marked_at: at,
      });
    }
    if (index < 110) {
      const choice_id = meal.choices[index < 70 ? 0 : 1 + (index % 2)].id;
      await insert('answer', { invitation_id, question_id: meal.id, choice_id });
    }
  }
  await Promise.all(Array.from({ length: 240 }, addFamily));
}

test('the host reads the dashboard, adds a lump sum, and follows numbers to their guests', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api, { capacity: 500 });
  const meal = await api.post(`/api/admin/events/${event.id}/questions`, {
    kind: 'choice',
    label_en: 'What will you eat?',
    choices: ['Kacchi', 'Chicken roast', 'Vegetarian'].map((label_en) => ({ label_en })),
  });
  await addAnswers(dawat.db, event, meal);
  const page = await openAdmin(dawat, '/events', { viewport: { width: 1280, height: 900 } });
  const link = (name) => page.getByRole('link', { name, exact: true });
  const press = (name) => page.getByRole('button', { name }).click();

  await link('Dashboard').click();
  await link('360 people coming').waitFor();
  await link('500 still possible').waitFor();
  await press('Add lump sums');
  await page.getByLabel('Name of lump sum 1').fill("Groom's party");
  await press('Save');
  await page.getByText('Give a number from 1').waitFor();
  await page.getByLabel('People in lump sum 1').fill('১৫০');
  await press('Save');
  await page.getByRole('region', { name: 'For the caterer' }).getByText('510').waitFor();
  await press('Print');
  const opening = page.context().waitForEvent('page');
  await page.getByRole('menuitem', { name: 'Caterer’s sheet' }).click();
  const sheet = await opening;
  await sheet.getByText('510').waitFor();
  await sheet.close();
  await link('Walima is 10 people over capacity').waitFor();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await page.getByRole('img', { name: 'A chart of answers' }).getByText('Accepted').waitFor();
  await saveScreenshot(page, 'dashboard');
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(() => scrollsSideways(page)).toBe(false);
  await saveScreenshot(page, 'dashboard-phone');
  await page.getByText("Each day's figures").click();
  expect(await accessibilityViolations(page)).toEqual([]);

  for (const name of [/invitations: Kacchi/, /answered on 3 Jan/, /answered: Boro Mama/]) {
    await page.locator('details').evaluate((details) => details.setAttribute('open', ''));
    const number = page.getByRole('link', { name });
    const count = await number.textContent();
    const listing = page.waitForResponse(/\/api\/admin\/guests\?/);
    await number.click();
    expect((await (await listing).json()).total).toBe(Number(count));
    await page.getByRole('button', { name: 'Remove filter' }).first().waitFor();
    await page.goBack();
  }
});
