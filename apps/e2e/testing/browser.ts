import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { signInToApi } from './admin-api.ts';

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).flatMap((dir) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(dir, name)),
  );
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (path) return path;
  throw new Error('Install Chromium (apt-get install chromium), or set CHROMIUM to its path.');
}

/** A page in a browser of its own. An uncaught error in it fails the test. */
export async function openPage(contextOptions = {}) {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
      '--disable-background-networking',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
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
  const [name, value] = (await signInToApi(dawat)).cookie.split('=');
  await page.context().addCookies([{ name, value, url: dawat.url }]);
  await page.goto(`${dawat.url}/admin${path}`);
  return page;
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
