import { createEvent, createWedding } from '@dawat/testing';
import { expect, test } from 'vitest';
import { signInToApi } from '../testing/admin-api.ts';
import { openPage, saveScreenshot, scrollsSideways, signInAs } from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';

const PHONE = { viewport: { width: 360, height: 740 } };
const PAGE = 'body { margin: 0; background: #402; color: #fff; font: 28px serif } p { margin: 0 }';
const PLACED = 'p { position: absolute; white-space: nowrap }';
const WORDS = '<p id="a">Holud night</p><p id="b">Nusrat and Tanvir</p><p id="c">Do come</p>';

const DESIGNS = {
  'by pixels': `${PLACED} #a { top: 40px; left: 40px } #b { top: 500px; left: 420px } #c { top: 1100px }`,
  'on a wide sheet': `${PLACED} main { position: relative; width: 800px; height: 500px; margin: auto; overflow: hidden; background: #063 }
    #b { top: 200px; left: 560px } #c { right: 20px; bottom: 20px }`,
  centred: `main { position: absolute; top: 50%; left: 50%; width: 600px; height: 900px; transform: translate(-50%, -50%); border: 4px solid gold }
    #c { position: absolute; right: 0; bottom: 0 }`,
  'by shares of the page': `${PLACED} html, body, main { position: relative; height: 100%; overflow: hidden }
    #a { top: 10% } #b { top: 45% } #c { bottom: 10% }`,
  'fixed, with a bleeding ornament': `${PLACED} main { position: fixed; inset: 0 } #b { top: 300px } #c { top: 700px }
    svg { position: absolute; right: -60px; bottom: -60px }`,
};
const ORNAMENT = '<svg width="120" height="120"><circle cx="60" cy="60" r="60" fill="gold"/></svg>';

async function start(options) {
  const dawat = await startDawat({}, 'api');
  await createWedding(dawat.db, { bride_name_bn: 'নুসরাত', groom_name_bn: 'তানভীর' });
  const event = await createEvent(dawat.db, { starts_at: '2099-02-14T13:30Z' });
  const api = await signInToApi(dawat);
  const page = await openPage({ ...PHONE, ...options });
  await signInAs(page, dawat, api.cookie);
  const eventPath = `/api/admin/events/${event.id}`;
  async function publish(styles, ornament = '') {
    const form = new FormData();
    const source = `<!doctype html><style>${PAGE} ${styles}</style><main>${WORDS}${ornament}</main>`;
    form.set('file', new Blob([source]), 'card.html');
    const { draft } = await api.post(`${eventPath}/cards`, form);
    await api.post(`${eventPath}/cards/${draft.id}/publication`);
  }
  const urls = [`/e/${event.slug}`, `${eventPath}/preview`].map((path) => dawat.url + path);
  return { page, publish, urls };
}

/** The card's lines of which an end is cut off or covered. */
function hiddenLines(page) {
  return page.locator('card-body p').evaluateAll((lines) =>
    lines
      .filter((line) => {
        const { top } = line.getBoundingClientRect();
        scrollBy(0, top - 100);
        const box = line.getBoundingClientRect();
        const isAt = (x, y) => line.getRootNode().elementFromPoint(x, y) === line;
        return !isAt(box.left + 2, box.top + 2) || !isAt(box.right - 2, box.bottom - 2);
      })
      .map((line) => line.textContent),
  );
}

test('an absolutely positioned design is shown whole, to guests and in the preview', async () => {
  const { page, publish, urls } = await start();
  for (const [name, styles] of Object.entries(DESIGNS)) {
    await publish(styles, styles.includes('svg') ? ORNAMENT : '');
    for (const url of urls) {
      await page.setViewportSize(PHONE.viewport);
      await page.goto(url);
      expect(await page.locator('card-body p').count()).toBe(3);
      expect.soft(await hiddenLines(page), name).toEqual([]);
      expect.soft(await scrollsSideways(page), name).toBe(false);
    }
    await saveScreenshot(page.locator('.uploaded'), `card-${name}`);
  }
});

test('it fits again when the phone is turned', async () => {
  const { page, publish, urls } = await start({ viewport: { width: 740, height: 360 } });
  await publish(DESIGNS['on a wide sheet']);
  await page.goto(urls[0]);
  await page.setViewportSize(PHONE.viewport);
  await expect.poll(() => hiddenLines(page)).toEqual([]);
  expect((await page.locator('.uploaded').boundingBox()).height).toBeCloseTo((340 * 500) / 800, 0);
});

test('with no scripts, it scrolls within its frame', async () => {
  const { page, publish, urls } = await start({ javaScriptEnabled: false });
  await publish(DESIGNS['by pixels']);
  await page.goto(urls[0]);
  await page.locator('.uploaded').hover();
  await page.mouse.wheel(0, 2000);
  await expect.poll(() => hiddenLines(page)).not.toContain('Do come');
});

test('a card that flows keeps its own height, whatever ornament is placed on it', async () => {
  const { page, publish, urls } = await start();
  await publish(
    'main { height: 300px } svg { position: absolute; top: -60px; right: -60px }',
    ORNAMENT,
  );
  await page.goto(urls[0]);
  expect(await page.locator('card-body main').boundingBox()).toMatchObject({ width: 340 });
  expect(await page.locator('.uploaded').boundingBox()).toMatchObject({ height: 300 });
});

test("a browser with no declarative shadow DOM shows the couple's names and the date", async () => {
  const { page, publish, urls } = await start();
  await publish(DESIGNS.centred);
  const shown = () => page.locator('.uploaded .couple').isVisible();
  await page.goto(urls[0]);
  expect(await shown()).toBe(false);

  await page.route('**/e/*', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace('shadowrootmode', 'unknown');
    await route.fulfill({ response, body });
  });
  await page.goto(`${urls[0]}?lang=bn`);
  await saveScreenshot(page, 'card-old-browser');
  expect(await shown()).toBe(true);
  expect(await page.locator('.uploaded > div').innerText()).toMatch(/নুসরাত.*তানভীর.*১৪ ফেব্রু/s);
});
