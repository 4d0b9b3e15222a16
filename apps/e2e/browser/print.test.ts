import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { accessibilityViolations, openAdmin, saveScreenshot } from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';
import { LONG_COUPLE, LONG_GUEST, LONG_HOSTS } from '../testing/long-names.ts';

const GUESTS = [
  { name: 'শ্রদ্ধেয় লক্ষ্মী', preferred_locale: 'bn', max_party_size: 4, phone: '01700000101' },
  { name: LONG_HOSTS.host_name_1, postal_address: 'House 12, Road 5\nDhanmondi, Dhaka 1205' },
  { ...LONG_GUEST, preferred_locale: 'bn' },
];

async function decode(image) {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

/** Prints the tab that a control opens. `scan` reads a part of the first sheet, in millimetres. */
async function printFrom(control, name) {
  const [tab] = await Promise.all([control.page().waitForEvent('popup'), control.click()]);
  await tab.locator('main').waitFor();
  await tab.evaluate('document.fonts.ready');
  const path = join(import.meta.dirname, '../../../test-results', `print-${name}.pdf`);
  await tab.pdf({ path, preferCSSPageSize: true });
  const text = await tab.locator('main').textContent();
  await tab.close();
  const sheets = Number(/Pages:\s+(\d+)/.exec(execFileSync('pdfinfo', [path]))[1]);
  function scan(...box) {
    const [x, y, w, h] = box.map((mm) => String(mm * 8));
    const crop = ['-x', x, '-y', y, '-W', w, '-H', h];
    const options = { maxBuffer: 2 ** 25 };
    return decode(
      sharp(execFileSync('pdftoppm', ['-png', '-singlefile', '-r', '203', ...crop, path], options)),
    );
  }
  return { text, sheets, scan };
}

test('printed codes lead to the right pages', async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const event = await setUpWedding(api, LONG_HOSTS, LONG_COUPLE);
  for (const guest of GUESTS) await api.post(`/api/admin/events/${event.id}/guests`, guest);
  const page = await openAdmin(dawat, `/guests?event_id=${event.id}`);
  await page.context().addInitScript('window.print = () => {}');
  const pageAt = async (link) => (await fetch(link)).text();
  async function printSelection(layout) {
    await page.getByRole('button', { name: 'Print (3)' }).click();
    await page.getByRole('radio', { name: layout }).check();
    expect(await accessibilityViolations(page)).toEqual([]);
    await saveScreenshot(page, 'print-dialog');
    return printFrom(page.getByRole('button', { name: 'Open to print' }), layout);
  }
  async function fromMenu(name) {
    await page.getByRole('button', { name: 'Print', exact: true }).click();
    return page.getByRole('menuitem', { name });
  }

  for (const { name } of GUESTS)
    await page.getByRole('checkbox', { name: name.slice(0, 5) }).check();
  const cards = await printSelection('Cards');
  expect(cards.sheets).toBe(2);
  expect(cards.text.match(/Rehearsal: .*?PUBLIC_URL/g)).toHaveLength(3);
  const firstLink = await cards.scan(85, 75, 70, 70);
  expect(await pageAt(firstLink)).toContain('<p class="lead" lang="en">Alhaj');
  expect(await pageAt(await cards.scan(85, 223, 70, 70))).toContain('শামসুজ্জামান');
  const labels = await printSelection('labels');
  expect(labels.sheets).toBe(1);
  expect(await labels.scan(5, 15, 99, 38)).toBe(firstLink);

  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto(`${dawat.url}/admin/events/${event.id}`);
  const doorList = await fromMenu('Door list');
  await doorList.waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'print-menu', { fullPage: false });
  expect((await printFrom(doorList, 'door-list')).text).toContain('লক্ষ্মী');
  expect((await printFrom(await fromMenu('Caterer'), 'caterer')).sheets).toBe(1);
  const poster = await printFrom(await fromMenu('Poster'), 'poster');
  expect(poster.sheets).toBe(1);
  expect(await poster.scan(130, 20, 150, 150)).toBe(event.public_url);
  for (const format of ['SVG', 'PNG']) {
    const item = await fromMenu(format);
    const [file] = await Promise.all([page.waitForEvent('download'), item.click()]);
    expect(await decode(sharp(await file.path()).resize(400))).toBe(event.public_url);
  }
});
