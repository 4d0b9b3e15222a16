import { newToken } from '@dawat/db';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FORM, startWithGuest } from '../testing/guest.ts';

const TAILS = ['.', ',', ')', '।', '/', ' ', ').', '/.', '!', '*', '_', '>', '”', '\u200e', '…'];
const ENDINGS = [...[...TAILS, ' See you', '।আসবেন'].map(encodeURI), '%', '%E0%A5'];

async function start() {
  const app = await startWithGuest({ event: { open_rsvp: true } });
  const token = newToken();
  const row = { token, event_id: app.event.id, address_hash: Buffer.of(1), locale: 'en' };
  await app.db.insertInto('unsubscribe_token').values(row).execute();
  return { ...app, unsubscribePath: `/u/${token}` };
}

test('every link that guests get opens, whatever a message left on its end', async () => {
  const { anyone, read, path, publicPath, unsubscribePath } = await start();
  for (const link of [path, `${path}/cancel`, `${path}?lang=bn`, publicPath, unsubscribePath]) {
    const page = await read(link);
    for (const ending of ENDINGS) expect(await read(link + ending), link + ending).toBe(page);
  }
  for (const file of [`${path}/calendar.ics`, `${publicPath}/calendar.ics`, `${path}/code.svg`]) {
    expect((await anyone.get(`${file}).`)).status).toBe(200);
  }
});

test('a link typed in capitals opens, but a token keeps its case', async () => {
  const { anyone, read, path, publicPath } = await start();
  expect(await read(`${publicPath.toUpperCase()}.`)).toBe(await read(publicPath));
  expect(await read(path.replace('/i/', '/I/'))).toBe(await read(path));
  for (const url of [
    path.toUpperCase(),
    `${path}x`,
    `${path}/other`,
    '/E/',
    '/E/%',
    '/e',
    '/U/x',
  ]) {
    const { status, headers } = await anyone.get(url);
    expect([status, headers['content-type']], url).toEqual([404, 'text/html; charset=utf-8']);
  }
});

test('a post to such a link is taken, with no redirect before it', async () => {
  const { anyone, path, unsubscribePath } = await start();
  expect((await anyone.post(`${unsubscribePath}/`)).status).toBe(200);
  const { headers } = await anyone.post(`${path}/rsvp/`, 'answer=accept', FORM);
  expect(headers.location).toBe(path);
});

test('a link opens when followed by any mark and any text', async () => {
  const { anyone, path } = await start();
  const mark = fc.constantFrom(...TAILS.filter((tail) => tail !== '/'));
  const property = fc.asyncProperty(mark, fc.string({ unit: 'grapheme' }), async (tail, text) => {
    expect((await anyone.get(path + encodeURIComponent(tail + text))).status).toBe(200);
  });
  await fc.assert(property, { seed: 15, numRuns: 50 });
});
