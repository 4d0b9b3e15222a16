import type { Page } from 'playwright-core';
import { launchChromium } from '../support/chromium.ts';
import { formatNumber, formatSamples, printTable, type Samples } from './figures.ts';
import { onStage } from './stage.ts';
import { importFile, planWedding } from './wedding.ts';

/** Resolves `window.changed` with the time from the next key or click to the frame that shows a change. */
const stopwatch = (selector: string): string => `{
  const text = () => document.querySelector(${JSON.stringify(selector)})?.textContent;
  const before = text();
  let began;
  for (const type of ['keydown', 'click']) addEventListener(type, (event) => { began ??= event.timeStamp }, { capture: true, once: true });
  window.changed = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(${JSON.stringify(`${selector} did not change.`)})), 10_000);
    const look = () => (text() && text() !== before ? resolve(performance.now() - began) : requestAnimationFrame(look));
    look();
  });
  undefined;
}`;

async function timeUntilChange(
  page: Page,
  selector: string,
  act: () => Promise<unknown>,
): Promise<number> {
  await page.waitForTimeout(300);
  await page.evaluate(stopwatch(selector));
  await act();
  return page.evaluate<number>('window.changed');
}

export function measureScreens(rounds: number): Promise<void> {
  return onStage(async (stage) => {
    const { api, url, cookie } = await stage.startDawat();
    await importFile(api, undefined, (await planWedding(api, 1_500)).file);
    const browser = await launchChromium();
    stage.cleanUp(() => browser.close());
    const open = async (path: string): Promise<Page> => {
      const page = await browser.newPage({ extraHTTPHeaders: { cookie } });
      await page.goto(`${url}/admin${path}`, { waitUntil: 'networkidle' });
      return page;
    };
    const repeat = async (round: () => Promise<number>): Promise<Samples> => {
      const times: number[] = [];
      while (times.length <= rounds) times.push(await round());
      return times.slice(1);
    };

    const list = await open('/guests');
    const firstVisit = await list.evaluate<number[]>(
      `performance.getEntries().flatMap((entry) => entry.transferSize ?? [])`,
    );
    const ticks = await repeat(async () => {
      const selectAll = list.getByRole('button', { name: 'Select all 1,500 matching' });
      const ms = await timeUntilChange(list, 'main', () => selectAll.click());
      await list.getByRole('button', { name: 'Clear selection' }).click();
      return ms;
    });
    // None of these is in the addresses, so each finds other guests.
    let letters = 'bdhjkrz';
    const keystrokes = await repeat(async () => {
      await list.getByLabel('Search').selectText();
      letters = letters.slice(1) + letters.charAt(0);
      return timeUntilChange(list, 'tbody', () => list.keyboard.press(letters.charAt(0)));
    });

    const desk = await open('/desk');
    const deskScript = await scriptKilobytes(desk);
    const nextGuests = await repeat(async () => {
      await desk.getByRole('button', { name: 'Card', exact: true }).click();
      const mark = desk.getByRole('button', { name: 'Mark card handed over' });
      return timeUntilChange(desk, 'main h2', () => mark.click());
    });

    printTable(
      ['In the browser, 1,500 households', 'Aim', 'Figure'],
      [
        [
          'A first visit to Guests, KB',
          '250',
          formatNumber(firstVisit.reduce((sum, bytes) => sum + bytes) / 1000),
        ],
        ['A first visit to Guests, requests', '20', `${firstVisit.length}`],
        ['A keystroke in search to new rows, ms', '100', formatSamples(keystrokes)],
        ['Ticking all 1,500, ms', '100', formatSamples(ticks)],
        ['The next guest at the desk, ms', '100', formatSamples(nextGuests)],
        ["The desk's script, KB", '100', deskScript],
        ["The door's script, KB", '100', await scriptKilobytes(await open('/door'))],
      ],
    );
  });
}

async function scriptKilobytes(page: Page): Promise<string> {
  const bytes = await page.evaluate<number>(`performance.getEntriesByType('resource')
    .filter(({ name }) => name.endsWith('.js')).reduce((sum, file) => sum + file.encodedBodySize, 0)`);
  return formatNumber(bytes / 1000);
}
