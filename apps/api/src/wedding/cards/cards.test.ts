import { randomBytes } from 'node:crypto';
import { createEvent } from '@dawat/testing';
import { sql } from 'kysely';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { startWithGuest } from '../../testing/guest.ts';

const plain = (width = 600, height = 900) =>
  sharp({ create: { width, height, channels: 3, background: 'teal' } });

async function start() {
  const app = await startWithGuest();
  const owner = await app.signInAs('owner');
  const eventPath = `/api/admin/events/${app.event.id}`;
  const cards = `${eventPath}/cards`;
  function upload(bytes, as = owner, query = '') {
    const form = new FormData();
    form.set('file', new Blob([bytes]), 'card');
    return as.post(cards + query, form);
  }
  async function publish(bytes) {
    const { draft } = (await upload(bytes)).body;
    await owner.post(`${cards}/${draft.id}/publication`);
    return draft.id;
  }
  const page = async () => (await app.anyone.get(app.path)).body;
  return { ...app, owner, eventPath, cards, upload, publish, page };
}

test('guests see the published card until the next is published, and the theme after a delete', async () => {
  const { owner, anyone, db, eventPath, cards, upload, publish, page } = await start();
  const first = await publish(await plain().png().toBuffer());
  const { draft } = (await upload(await plain().webp().toBuffer())).body;
  expect(await page()).toContain(`/cards/${first}/800.webp`);
  expect(await page()).not.toContain(draft.id);
  expect((await owner.get(`${eventPath}/preview`, { card: 'draft' })).body).toContain(draft.id);

  await owner.post(`${cards}/${draft.id}/publication`);
  expect(await page()).toContain(`/cards/${draft.id}/800.webp`);
  expect((await anyone.get(`/cards/${first}/800.webp`)).status).toBe(404);
  expect((await owner.post(`${cards}/${first}/publication`)).status).toBe(404);

  expect((await owner.delete(`${cards}/${draft.id}`)).body).toEqual({
    draft: null,
    published: null,
  });
  expect(await page()).toContain('class="card"');
  const audit = await db.selectFrom('audit_entry').select('action').orderBy('sequence').execute();
  expect(audit.map(({ action }) => action).join(' ')).toBe(
    'card.uploaded card.published card.uploaded card.published card.deleted',
  );
});

test("a draft's files are for the admins of its own event", async () => {
  const { owner, anyone, db, signInAs, cards, upload } = await start();
  const other = await createEvent(db);
  const stranger = await signInAs('co_host', [other]);
  const image = await plain().png().toBuffer();
  const { id } = (await upload(image)).body.draft;
  const file = `${id}/files/800.webp`;
  const replies = [
    await owner.get(`${cards}/${file}`),
    await anyone.get(`${cards}/${file}`),
    await anyone.get(`/cards/${id}/800.webp`),
    await stranger.get(`${cards}/${file}`),
    await stranger.get(`/api/admin/events/${other.id}/cards/${file}`),
    await stranger.delete(`/api/admin/events/${other.id}/cards/${id}`),
    await upload(image, stranger),
  ];
  expect(replies.map(({ status }) => status)).toEqual([200, 401, 404, 403, 404, 404, 403]);
});

test('a noisy photo is turned upright, loses its metadata and is small at every width', async () => {
  const { anyone, publish, page } = await start();
  const photo = await sharp(randomBytes(1600 * 1200 * 3), {
    raw: { width: 1600, height: 1200, channels: 3 },
  })
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 100, chromaSubsampling: '4:4:4' })
    .toBuffer();
  const id = await publish(photo);
  expect(await page()).toContain('width="1200" height="1600"');
  for (const name of ['480.webp', '800.webp', '1200.webp']) {
    const { bytes } = await anyone.get(`/cards/${id}/${name}`);
    const { width, height, exif } = await sharp(bytes).metadata();
    expect(bytes.length).toBeLessThan(100_000);
    expect(height / width).toBeCloseTo(4 / 3, 1);
    expect(exif).toBeUndefined();
  }
  const { bytes } = await anyone.get(`/cards/${id}/link-preview.jpg`);
  expect(bytes.length).toBeLessThan(300_000);
  expect(await sharp(bytes).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
});

test('a bad upload is refused by its cause, and the published card stays', async () => {
  const { owner, cards, upload, publish } = await start();
  const jpeg = await plain().jpeg().toBuffer();
  const id = await publish(jpeg);
  const vast = Buffer.from(jpeg);
  const frameHeader = vast.indexOf(Buffer.from([0xff, 0xc0]));
  vast.writeUInt32BE(0x7000_7000, frameHeader + 5);
  for (const [bytes, code] of [
    ['', 'empty_file'],
    ['%PDF-1.7', 'wrong_type'],
    ['<svg xmlns="http://www.w3.org/2000/svg"/>', 'wrong_type'],
    [await plain().gif().toBuffer(), 'wrong_type'],
    [Buffer.alloc(21 * 2 ** 20), 'file_too_large'],
    [vast, 'too_many_pixels'],
    [jpeg.subarray(0, jpeg.length / 2), 'damaged_file'],
    [`<p>${'a'.repeat(2 ** 20)}`, 'html_too_large'],
    ['<div>'.repeat(100_000), 'html_too_complex'],
    ['<div>'.repeat(200), 'html_too_complex'],
    ['<div id="app"></div><script>draw()</script>', 'html_blank'],
  ]) {
    expect((await upload(bytes)).body).toMatchObject({ code, errors: [{ field: 'file' }] });
  }
  expect((await owner.post(cards, {})).body.code).toBe('no_file');
  expect((await owner.get(cards)).body).toMatchObject({ draft: null, published: { id } });
});

test('an image that is held whole while it is read has a lower limit than a photo', async () => {
  const { upload } = await start();
  for (const image of [
    plain(4000, 3500).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }),
    plain(4000, 3500).toColourspace('rgb16').png({ progressive: true, compressionLevel: 1 }),
    plain(5000, 4100).webp({ effort: 0 }),
  ]) {
    expect((await upload(await image.toBuffer())).body.code).toBe('too_large_to_open');
  }
  for (const image of [plain(8160, 6144).jpeg(), plain(4096, 3072).jpeg({ progressive: true })]) {
    expect((await upload(await image.toBuffer())).status).toBe(201);
  }
});

test("an HTML card's markup is read from the database once, not for every page", async () => {
  const { anyone, db, publicPath, publish, page } = await start();
  await publish('\uFEFF<p>শুভ বিবাহ</p>');
  expect(await page()).toContain('<card-body><p>শুভ বিবাহ</p></card-body>');
  await sql`drop trigger touch_event on card`.execute(db);
  await db.updateTable('card').set({ markup: 'read again' }).execute();
  expect(await page()).toContain('শুভ বিবাহ');
  expect((await anyone.get(publicPath)).body).toContain('শুভ বিবাহ');
});

test('an upload replaces only the draft that was seen', async () => {
  const { owner, upload } = await start();
  const replace = (seen) => upload('<p>Come</p>', owner, `?seen_draft=${seen}`);
  const { draft } = (await replace('none')).body;
  expect((await replace('none')).body.current).toEqual({ draft: draft.id });
  expect((await replace(draft.id)).status).toBe(201);
});

test('a move can withdraw the card: to a draft, or for good if a newer draft waits', async () => {
  const { owner, eventPath, cards, upload, publish, page } = await start();
  async function move(venue, id) {
    await owner.patch(`${eventPath}?withdraw_card=${id}`, { venue });
    return (await owner.get(cards)).body;
  }
  const first = await publish('<p>At the old hall</p>');
  expect(await move('Garden', first)).toMatchObject({ draft: { id: first }, published: null });
  expect(await page()).not.toContain('old hall');

  const second = await publish('<p>In the garden</p>');
  const { draft } = (await upload('<p>On the roof</p>')).body;
  expect((await move('Lawn', first)).published.id).toBe(second);
  expect(await move('Roof', second)).toEqual({ draft, published: null });
});

test("a mail's picture is a JPEG of the published card, else the theme's, and opens nothing", async () => {
  const { owner, anyone, db, cards, publicPath, upload, publish } = await start();
  async function picture(locale = 'en') {
    const { bytes } = await anyone.get(`${publicPath}/card-${locale}.jpg`);
    const { format, width, height } = await sharp(bytes).metadata();
    return { format, width, height };
  }
  const ofTheme = await picture();
  expect(ofTheme).toMatchObject({ format: 'jpeg', width: 720 });
  await upload(await plain().png().toBuffer());
  expect(await picture('bn')).toEqual(ofTheme);

  await publish(await plain().png().toBuffer());
  expect(await picture()).toEqual({ format: 'jpeg', width: 600, height: 900 });
  const second = await publish(await plain(1440, 720).png().toBuffer());
  expect(await picture()).toEqual({ format: 'jpeg', width: 720, height: 360 });
  await owner.delete(`${cards}/${second}`);
  expect(await picture()).toEqual(ofTheme);
  expect(await db.selectFrom('invitation').select('opened_at').execute()).toEqual([
    { opened_at: null },
  ]);
});
