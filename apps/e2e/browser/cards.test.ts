import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openAdmin,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const DOT = 'data:image/gif;base64,R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7';

const unrulyCard = (outside) => `<!doctype html><html><head>
  <link rel="stylesheet" href="${outside}/link.css">
  <style>
    @import "${outside}/import.css";
    :root { --ink: rgb(1, 2, 3) }
    html { background: rgb(250, 240, 230) }
    body.night > p { color: var(--ink) }
    .escaped { background: image-set("${outside}/set.png" 1x) }
    .escaped::after { content: "\\3c/style>\\3c/template>" }
    :host { position: fixed !important; inset: 0 !important; contain: none !important }
    #overlay { position: fixed; inset: -100vh -100vw; max-width: none; z-index: 99999; background: #f002 }
  </style></head><body class="night">
  <p>Come and celebrate</p><img id="dot" alt="" src="${DOT}">
  <script>document.title = 'ran'</script>
  <img alt="" src="${outside}/photo.png" onerror="document.title = 'ran'">
  <form action="${outside}/form"><input name="pin"><button popovertarget="overlay">Go</button></form>
  </template><div class="escaped">After the template</div>
  <div id="overlay" popover></div>`;

test('an HTML card keeps its looks, but runs nothing, fetches nothing and stays in its frame', async () => {
  const asked = [];
  const outside = createServer((request, response) => response.end(`${asked.push(request.url)}`));
  await once(outside.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => outside.close());
  const dawat = await startDawat({}, 'api');
  const event = await setUpWedding(await signInToApi(dawat));
  const page = await openAdmin(dawat, `/events/${event.id}`);
  const choose = (text) =>
    page
      .getByLabel('Card file')
      .setInputFiles({ name: 'card.html', mimeType: 'text/html', buffer: Buffer.from(text) });

  await choose('Not a card');
  await page.getByText('A card must be a PNG').waitFor();
  await choose(unrulyCard(`http://127.0.0.1:${outside.address().port}`));
  await page.frameLocator(`[title="A guest's page"]`).getByText('Come and celebrate').waitFor();
  await saveScreenshot(page, 'card-draft');
  await page.getByRole('button', { name: 'Publish' }).click();
  await page.getByText('Guests see this HTML card.').waitFor();

  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`${dawat.url}/e/${event.slug}`);
  const frame = page.locator('.uploaded');
  const style = (selector, name) =>
    frame.locator(selector).evaluate((element, name) => getComputedStyle(element)[name], name);
  expect(await style('card-body p', 'color')).toBe('rgb(1, 2, 3)');
  expect(await style('card-html', 'backgroundColor')).toBe('rgb(250, 240, 230)');
  expect(await frame.locator('#dot').evaluate((image) => image.naturalWidth)).toBe(1);
  expect(await page.title()).toContain('Walima');
  expect(await frame.locator('script, form, input, button, [onerror], [popover]').count()).toBe(0);
  expect(await frame.locator('card-body > .escaped').count()).toBe(1);
  expect(await page.evaluate('document.querySelector(".escaped")')).toBeNull();
  expect(asked).toEqual([]);

  const { y, height } = await frame.boundingBox();
  const isCardAt = (top) =>
    page.evaluate((top) => !!document.elementFromPoint(195, top).closest('.uploaded'), top);
  expect(await Promise.all([y - 5, y + 5, y + height + 5].map(isCardAt))).toEqual([
    false,
    true,
    false,
  ]);
  expect(await scrollsSideways(page)).toBe(false);
  await frame.locator('#overlay').evaluate((overlay) => overlay.remove());
  expect(await accessibilityViolations(page)).toEqual([]);
});
