import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { createEvent } from '@dawat/testing';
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
  expect(cards.text.match(/Rehearsal: .*?Go live first/g)).toHaveLength(3);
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

test("a household's card has one code for its events, which is the link in its dialog", async () => {
  const dawat = await startDawat();
  const api = await signInToApi(dawat);
  const events = [await setUpWedding(api)];
  for (const title_en of ['Mehedi Night', 'Secret Supper'])
    events.push(await createEvent(dawat.db, { title_en, ceremony: 'other' }));
  const guests = events.map(({ id }) => ({ event_id: id, max_party_size: 4 }));
  await api.post('/api/admin/households', { name: 'Rina Khala', guests });
  const page = await openAdmin(dawat, '/guests');
  await page.context().addInitScript('window.print = () => {}');
  await page.setViewportSize({ width: 360, height: 740 });
  const dialog = page.getByRole('dialog');

  await page.getByRole('checkbox', { name: /^Select Rina/ }).check();
  await page.getByRole('button', { name: 'Print (1)' }).click();
  await dialog.getByRole('checkbox', { name: 'Secret Supper' }).uncheck();
  const seats = dialog.getByRole('checkbox', { name: 'Say how many seats' });
  expect(await seats.isChecked()).toBe(false);
  await seats.check();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'print-households', { fullPage: false });
  const card = await printFrom(page.getByRole('button', { name: 'Open to print' }), 'household');
  expect(card.sheets).toBe(1);
  expect(card.text).toMatch(/4 seats.*Mehedi Night/s);
  const link = await card.scan(85, 80, 70, 70);
  const opened = await (await fetch(link)).text();
  for (const text of ['Rina Khala', events[0].title_en, 'Mehedi Night'])
    expect(opened).toContain(text);
  expect(opened + card.text).not.toContain('Secret Supper');

  await page.getByRole('button', { name: 'Rina Khala', exact: true }).click();
  await dialog.getByRole('button', { name: 'One link for their events' }).click();
  const choice = dialog.getByRole('group', { name: 'Events that it opens' });
  await choice.getByRole('checkbox', { name: 'Secret Supper' }).uncheck();
  await dialog.getByRole('button', { name: 'Get the link' }).click();
  const field = dialog.getByRole('textbox', { name: 'Their link' });
  expect(await field.inputValue()).toBe(link);
  await field.scrollIntoViewIfNeeded();
  expect(await accessibilityViolations(page)).toEqual([]);
  await saveScreenshot(page, 'one-link', { fullPage: false });
  await choice.getByRole('checkbox', { name: 'Secret Supper' }).check();
  await field.waitFor({ state: 'detached' });
});
