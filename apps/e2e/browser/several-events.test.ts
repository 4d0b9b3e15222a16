import { THEME_NAMES } from '@dawat/domain';
import { createFamily, createMealQuestion, createWholeWedding } from '@dawat/testing';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { signInToApi } from '../testing/admin-api.ts';
import {
  accessibilityViolations,
  openPage,
  saveScreenshot,
  scrollsSideways,
} from '../testing/browser.ts';
import { startDawat } from '../testing/dawat.ts';
import { LONG_COUPLE, LONG_GUEST, LONG_HOSTS } from '../testing/long-names.ts';

const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

async function start({ wedding, family, browser } = {}) {
  const dawat = await startDawat({}, 'api');
  const events = await createWholeWedding(dawat.db, 4, wedding);
  await createMealQuestion(dawat.db, events[2]);
  const { path } = await createFamily(dawat.db, events, { seats: 6, ...family });
  const page = await openPage({ ...SMALL_PHONE, ...browser });
  return {
    ...{ dawat, events, page },
    link: dawat.url + path,
    reply: (title) =>
      page.locator('.reply').filter({ has: page.getByRole('heading', { name: title }) }),
    send: () => page.getByRole('button', { name: 'Send your answers' }).click(),
    async stored() {
      const rows = await dawat.db
        .selectFrom('invitation')
        .innerJoin('guest', 'guest.id', 'guest_id')
        .innerJoin('event', 'event.id', 'event_id')
        .select(['status', 'party_size'])
        .orderBy('starts_at')
        .execute();
      return rows.map(({ status, party_size }) => party_size ?? status);
    },
  };
}

const choose = (within, name) => within.getByRole('radio', { name, exact: true }).check();
const tick = (within, name) => within.getByRole('checkbox', { name }).check();

test('a family answers four events in one form, with JavaScript off', async () => {
  const { page, link, reply, send, stored } = await start({
    browser: { javaScriptEnabled: false },
  });
  const [holud, mehedi, wedding, walima] = ['Holud', 'Mehedi', 'Wedding', 'Walima'].map(reply);
  await page.goto(link);
  await page.getByRole('link', { name: 'Please answer for 4 events' }).click();
  expect(await page.getByRole('checkbox').count()).toBe(0);

  await choose(holud, 'Yes');
  await tick(holud, 'Rina');
  await holud.getByText('Someone else').click();
  await holud.getByLabel('Other children').selectOption('1');
  await choose(mehedi, 'Not sure yet');
  await choose(wedding, 'Yes');
  await tick(wedding, 'Farhana');
  await tick(wedding, 'Sami');
  await wedding.getByLabel('Farhana Rahman: Meal').selectOption('Fish');
  await wedding.getByText('Someone else').click();
  await wedding.getByLabel('companion').fill('Nanu');
  await wedding.getByLabel('Vegetarian').last().selectOption('1');
  await page.getByText('Add a message').click();
  await page.getByLabel('Your message').fill('Nanu needs a wheelchair');
  await send();

  await page.getByRole('alert').getByRole('link', { name: 'Wedding' }).click();
  await wedding.getByText('Please choose for each person').waitFor();
  await saveScreenshot(page, 'several-refused');
  expect(await stored()).toEqual([2, 'pending', 'pending', 'pending']);
  await wedding.getByLabel('Sami: Meal').selectOption('Beef');
  await send();

  expect(await page.getByRole('status').textContent()).toContain('Mehedi Night, Walima.');
  expect(await stored()).toEqual([2, 'pending', 3, 'pending']);
  await wedding.getByText('Farhana Rahman, Sami, Nanu').waitFor();
  await wedding.getByText('Farhana Rahman: Fish Sami: Beef Vegetarian × 1').waitFor();
  await page.getByRole('definition').getByText('Nanu needs a wheelchair').waitFor();

  await choose(mehedi, 'No');
  await choose(walima, 'No');
  await send();
  await page.getByText('We have all your answers').waitFor();
  await saveScreenshot(page, 'several-answered');

  await holud.getByText('Change your answer').click();
  await choose(holud, 'Yes');
  await tick(holud, 'Imran');
  await send();
  await holud.getByText('Imran Rahman, Rina').waitFor();
  expect(await stored()).toEqual([3, 'declined', 3, 'declined']);
});

test('a page left open does not undo what was answered on another', async () => {
  const { page, link, events, reply, send, stored } = await start({ family: { members: [] } });
  const post = (form) => fetch(`${link}/rsvp`, { method: 'POST', body: new URLSearchParams(form) });
  await post({ answer: 'accept', party_size: '2' });
  await page.goto(link);
  await post({ answer: 'accept', party_size: '5' });
  await choose(reply(events[3].title_en), 'No');
  await send();
  await expect.poll(stored).toEqual([5, 'pending', 'pending', 'declined']);
});

test('a page left open is not refused for names that were changed on another', async () => {
  const { page, link, events, reply, send, stored } = await start();
  const [holud, mehedi, walima] = ['Holud', 'Mehedi', 'Walima'].map(reply);
  await page.goto(link);
  await choose(holud, 'Yes');
  await tick(holud, 'Rina');
  await send();
  await holud.getByText('You are coming').waitFor();
  const { id } = events[0];
  const body = new URLSearchParams({ [`answer.${id}`]: 'accept', [`party_size.${id}`]: '3' });
  await fetch(`${link}/rsvp`, { method: 'POST', body });

  await choose(mehedi, 'No');
  await choose(walima, 'Yes');
  await send();
  await page.getByRole('alert').waitFor();
  expect(await page.getByRole('alert').getByRole('link').allTextContents()).toEqual(['Walima']);
  await tick(walima, 'Rina');
  await send();
  await page.getByRole('status').waitFor();
  expect(await stored()).toEqual([3, 'declined', 'pending', 1]);
});

test('a page left open asks before it leaves out someone who has accepted since', async () => {
  const { page, link, reply, send, stored } = await start();
  const holud = reply('Holud');
  const son = await page.context().newPage();
  await page.goto(link);
  await son.goto(link);
  await son.locator('[value=accept]').first().check();
  await tick(son, 'Imran');
  await son.getByRole('button', { name: 'Send your answers' }).click();
  await son.getByText('You are coming').waitFor();

  await choose(holud, 'Yes');
  await tick(holud, 'Farhana');
  await send();
  await holud.getByText('leaves out someone').waitFor();
  await saveScreenshot(page, 'several-meanwhile');
  await tick(holud, 'Imran');
  await send();
  await holud.getByText('Farhana Rahman, Imran Rahman').waitFor();
  expect(await stored()).toEqual([2, 'pending', 'pending', 'pending']);
});

test('a browser without :has shows every field', async () => {
  const { page, link } = await start();
  await page.route(link, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll(':has(', ':no(') });
  });
  await page.goto(link);
  expect(await page.getByRole('checkbox').count()).toBe(16);
  expect(await page.getByRole('combobox', { name: ': Meal' }).count()).toBe(4);
});

test('in every theme four events are accessible and light, and ask on the first screen', async () => {
  const { dawat, page, link, events } = await start({ wedding: LONG_COUPLE, family: LONG_GUEST });
  await dawat.db.updateTable('event').set(LONG_HOSTS).execute();
  for (const theme of THEME_NAMES) {
    await dawat.db.updateTable('event').set({ theme }).where('id', '=', events[2].id).execute();
    for (const lang of ['en', 'bn']) {
      const name = `several-${theme}-${lang}`;
      const response = await page.goto(`${link}?lang=${lang}`);
      await page.evaluate('document.fonts.ready');
      const call = await page.locator('a[href="#rsvp"]').boundingBox();
      expect.soft(call.y + call.height, name).toBeLessThan(SMALL_PHONE.viewport.height);
      expect.soft(Number(response.headers()['content-length']), name).toBeLessThanOrEqual(14_000);
      await page.locator('[value=accept]').nth(2).check();
      await page.getByRole('checkbox').first().check();
      await saveScreenshot(page, name);
      expect.soft(await scrollsSideways(page), name).toBe(false);
      expect.soft(await accessibilityViolations(page), name).toEqual([]);
    }
  }
});

test('each event shows its own uploaded card', async () => {
  const { dawat, page, link, events } = await start();
  const api = await signInToApi(dawat);
  const create = { width: 600, height: 840, channels: 3, background: '#063' };
  const placed = '<!doctype html><p style="position:absolute;top:300px;left:400px">Do come</p>';
  const files = { 'card.png': await sharp({ create }).png().toBuffer(), 'card.html': placed };
  for (const [at, [name, bytes]] of Object.entries(files).entries()) {
    const cards = `/api/admin/events/${events[at].id}/cards`;
    const form = new FormData();
    form.set('file', new Blob([bytes]), name);
    await api.post(`${cards}/${(await api.post(cards, form)).draft.id}/publication`);
  }

  await page.goto(link);
  await page.getByRole('link', { name: 'Gaye Holud' }).click();
  const picture = page.getByRole('img', { name: 'Gaye Holud' });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  const words = await page.getByText('Do come').boundingBox();
  expect(words.x + words.width).toBeLessThan(SMALL_PHONE.viewport.width);
  await saveScreenshot(page, 'several-uploaded');
  expect(await accessibilityViolations(page)).toEqual([]);
});
