import { expect, test } from 'vitest';
import { accessibilityViolations, openPage, saveScreenshot } from '../testing/browser.ts';
import { OWNER, startDawat } from '../testing/dawat.ts';

test('the set-up link leads to an owner, a wedding and a sample that one click removes', async () => {
  const dawat = await startDawat({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '' });
  const [setupLink] = await dawat.printed(/http\S+\/admin\/setup#\w+/);
  const page = await openPage();

  await page.goto(dawat.url);
  await page.getByText('Nobody owns this Dawat yet').waitFor();

  await page.goto(setupLink);
  await page.getByLabel('Your e-mail').fill(OWNER.email);
  await page.getByLabel('Password', { exact: true }).fill('short');
  await page.getByRole('button', { name: 'Create account' }).click();
  await page.getByText('Use a password of 8 to 200 characters.').waitFor();
  await page.getByLabel('Password', { exact: true }).fill(OWNER.password);
  await page.getByRole('button', { name: 'Create account' }).click();

  await page.getByRole('textbox', { name: "Bride's name", exact: true }).fill('Maliha');
  await page.getByRole('textbox', { name: "Groom's name", exact: true }).fill('Arif');
  await page.getByLabel('Add a sample wedding').check();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'welcome');
  await page.getByRole('button', { name: 'Continue' }).click();

  await page.getByRole('heading', { name: 'Maliha & Arif' }).waitFor();
  await page.getByRole('article', { name: 'The Wedding' }).getByText('650').first().waitFor();
  expect(await page.getByRole('article').count()).toBe(4);
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'home');

  await page.getByRole('button', { name: 'Remove the sample' }).click();
  await expect.poll(() => page.getByRole('article').count()).toBe(0);

  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
  await page.goto(setupLink);
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
});

test('with a set-up code no link is printed, and the code leads to an owner', async () => {
  const SETUP_CODE = 'Mango tree by the pond';
  const dawat = await startDawat({ ADMIN_EMAIL: '', ADMIN_PASSWORD: '', SETUP_CODE });
  const page = await openPage({ viewport: { width: 360, height: 740 } });

  await page.goto(dawat.url);
  await page.getByLabel('Set-up code').fill('mango tree by the road');
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.getByText('This is not the set-up code.').waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'setup-code');
  await page.getByLabel('Set-up code').fill('mango tree by the pond ');
  await page.getByRole('button', { name: 'Continue' }).click();

  await page.getByLabel('Your e-mail').fill(OWNER.email);
  await page.getByLabel('Password', { exact: true }).fill(OWNER.password);
  await page.getByRole('button', { name: 'Create account' }).click();
  await page.getByRole('textbox', { name: "Bride's name", exact: true }).waitFor();
  expect(dawat.output()).toMatch(/type your set-up code/);
  expect(dawat.output()).not.toMatch(/mango|setup#/i);
});
