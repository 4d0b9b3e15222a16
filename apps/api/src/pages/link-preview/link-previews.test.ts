import { THEME_NAMES } from '@dawat/domain';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { PUBLIC_URL } from '../../testing/app.ts';
import { startWithGuest } from '../../testing/guest.ts';
import { keepPictures } from './picture-route.ts';

function tagsOf({ body }) {
  const tags = body.split('</head>')[0].matchAll(/property="og:([\w:]+)" content="([^"]*)"/g);
  return Object.fromEntries([...tags].map(([, name, content]) => [name, content]));
}

test("a personal link unfurls as the public one does, and leads to the guest's own page", async () => {
  const { anyone, path, publicPath } = await startWithGuest();
  const personal = tagsOf(await anyone.get(path));
  expect(personal).toMatchObject({
    title: expect.stringMatching(/^Walima · Nusrat/),
    description: expect.stringMatching(/14 February 2030, 7:30 pm$/),
    image: expect.stringContaining(`${PUBLIC_URL}${publicPath}/preview.jpg`),
    url: PUBLIC_URL + path,
  });
  expect(tagsOf(await anyone.get(publicPath))).toEqual({
    ...personal,
    url: PUBLIC_URL + publicPath,
  });
  expect(tagsOf(await anyone.get(`${path}?lang=bn`)).description).toContain('১৪');
});

test('the link of an event that is called off gives no date', async () => {
  const { anyone, path } = await startWithGuest({ event: { called_off_at: new Date(0) } });
  expect(tagsOf(await anyone.get(path)).description).toMatch(/called off\.$/);
});

test('each theme has a 1200 by 630 JPEG under 300 KB, at a URL of its own', async () => {
  const { anyone, db, path } = await startWithGuest();
  const urls = new Set();
  for (const theme of THEME_NAMES) {
    await db.updateTable('event').set({ theme }).execute();
    const { image } = tagsOf(await anyone.get(path));
    urls.add(image);
    const { bytes } = await anyone.get(image);
    expect(await sharp(bytes).metadata()).toMatchObject({
      format: 'jpeg',
      width: 1200,
      height: 630,
    });
    expect(bytes.length).toBeLessThan(300_000);
  }
  expect(urls.size).toBe(THEME_NAMES.length);
});

test('the picture is the same whatever the query', async () => {
  const { anyone, publicPath } = await startWithGuest();
  const replies = await Promise.all(
    Array.from({ length: 30 }, (_, v) => anyone.get(`${publicPath}/preview.jpg?v=${v}`)),
  );
  expect(replies.map(({ status }) => status)).toEqual(Array(30).fill(200));
  expect((await anyone.get('/e/no-such-event/preview.jpg')).status).toBe(404);
  expect(new Set(replies.map(({ bytes }) => bytes.toString('hex'))).size).toBe(1);
});

test('a flood of requests costs one drawing of each picture', async () => {
  const drawn = [];
  const pictureOf = keepPictures(async ({ theme }) => Buffer.from(`${drawn.push(theme)}`));
  const flood = (theme) => Promise.all(Array.from({ length: 30 }, () => pictureOf({ theme })));
  for (const theme of ['henna', 'crimson', 'henna']) await flood(theme);
  expect(drawn).toEqual(['henna', 'crimson']);
});
