import { join } from 'node:path';
import axe from 'axe-core';
import { expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../../scripts/support/chromium.ts';
import { signInToApi } from './admin-api.ts';

/** A page in a browser of its own. An uncaught error in it fails the test. */
export async function openPage({ browserArgs, ...contextOptions } = {}) {
  const browser = await launchChromium(browserArgs);
  const context = await browser.newContext({ reducedMotion: 'reduce', ...contextOptions });
  context.setDefaultTimeout(30_000);
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().message));
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  return context.newPage();
}

/** The admin at `path`, with the owner signed in. */
export async function openAdmin(dawat, path = '', contextOptions = {}) {
  const page = await openPage(contextOptions);
  await signInAs(page, dawat, (await signInToApi(dawat)).cookie);
  await page.goto(`${dawat.url}/admin${path}`);
  return page;
}

/** Changes the sign-in under an open page, as another tab would. */
export function signInAs(page, { url }, cookie) {
  const [name, value] = cookie.split('=');
  return page.context().addCookies([{ name, value, url }]);
}

/** What axe finds wrong with the page, as `rule: element`. */
export async function accessibilityViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate('axe.run()');
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

export function scrollsSideways(page) {
  return page.evaluate(
    'document.documentElement.scrollWidth > document.documentElement.clientWidth',
  );
}

/** Saves a screenshot for a person to look at, under `test-results/`. */
export function saveScreenshot(page, name, options = {}) {
  const path = join(import.meta.dirname, '../../../test-results', `${name}.png`);
  return page.screenshot({ path, fullPage: true, ...options });
}
