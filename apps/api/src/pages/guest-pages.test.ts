import { gunzipSync } from 'node:zlib';
import { newToken } from '@dawat/db';
import { HOST_NAME_PLACEHOLDER, HOST_PHONE_PLACEHOLDER } from '@dawat/domain';
import { createGuest } from '@dawat/testing';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { buildApp } from '../app.ts';
import { startWithGuest, wordsOf } from '../testing/guest.ts';

test('a personal page runs from the name to the host block', async () => {
  const { anyone, path, read } = await startWithGuest({
    wedding: { host_contact_phone: '+8801700000999' },
    event: {
      host_name_2: 'Rokeya Begum',
      dress_code: 'Sarees',
      map_url: 'https://maps.example/a',
      information: 'Park behind',
    },
    guest: { name: 'Farhana' },
  });
  expect(await read()).toMatch(
    /Farhana Please answer Walima Nusrat .* Tanvir .* With great joy.* 14 February 2030 7:30 pm Bangladesh Standard Time Where Lakeside Hall .* Accept .* directions .* Sarees .* Park behind Add to calendar Invited By Abdul Karim And Rokeya Begum \+880 1700 000100$/,
  );
  expect((await anyone.get(path)).body.match(/tel:[+\d]+/g)).toEqual(['tel:+8801700000100']);
});

test("a page follows the guest's language until they switch", async () => {
  const { path, read } = await startWithGuest({
    event: { title_bn: 'বৌভাত' },
    guest: { preferred_locale: 'bn' },
  });
  expect(await read()).toMatch(/বৌভাত .*১৪ ফেব্রুয়ারি.* সন্ধ্যা ৭:৩০ .* আমন্ত্রণে Abdul Karim \+880/);
  expect(await read(`${path}?lang=en`)).toContain('Invited By Abdul Karim +880');
  expect(await read(`${path}?lang=fr&lang=de&fbclid=1`)).toBe(await read());
});

test("times are the event's own, and an end on another day says so", async () => {
  const { read } = await startWithGuest({
    event: { time_zone: 'America/Toronto', ends_at: '2030-02-15T06:00:00Z' },
  });
  expect(await read()).toMatch(/8:30 am, until Friday,? 15 February 2030, 1:00 am Eastern Time/);
});

test('the public page holds no guest, and is English unless Bangla is preferred', async () => {
  const { anyone, guest, publicPath, read } = await startWithGuest();
  const { body, headers } = await anyone.get(publicPath, undefined, {
    'accept-encoding': 'identity',
  });
  for (const secret of [guest.name, guest.email, guest.invitation.token, '<form']) {
    expect(body).not.toContain(secret);
  }
  expect(headers.vary).toContain('accept-language');
  for (const [preference, words] of [
    ['bn-BD,en;q=0.8', 'আমন্ত্রণে'],
    ['en-GB,bn;q=0.8', 'Invited By'],
    ['fr', 'Invited By'],
  ]) {
    expect(await read(publicPath, { 'accept-language': preference })).toContain(words);
  }
  expect(await read(`/e/${publicPath.slice(3).toUpperCase()}`)).toContain('Lakeside Hall');
});

test('a host placeholder is never shown, not even as the number to ring', async () => {
  const { anyone, path, publicPath } = await startWithGuest({
    event: {
      host_name_1: HOST_NAME_PLACEHOLDER,
      host_phone: HOST_PHONE_PLACEHOLDER,
      called_off_at: new Date(),
    },
  });
  for (const url of [path, publicPath]) {
    const { status, body } = await anyone.get(url);
    expect(status).toBe(200);
    expect(body).not.toMatch(/Set host name|tel:|Invited By/);
  }
});

test('whatever the family typed stays text', async () => {
  const typed = '"></title><script>x</script>';
  const fields = (...names) => Object.fromEntries(names.map((name) => [name, typed]));
  const { anyone, path } = await startWithGuest({
    wedding: fields('bride_name', 'groom_name'),
    event: {
      ...fields('title_en', 'venue', 'address', 'dress_code', 'information', 'host_name_1'),
      map_url: `https://maps.example/${typed}`,
      invitation_messages: { en: { single: typed } },
    },
    guest: fields('name'),
  });
  const { body } = await anyone.get(path);
  expect(body).not.toContain('<script>');
  expect(body.match(/&#60;script&#62;/g)).toHaveLength(17);
});

test("an edit shows at once, and one guest's name never reaches another's page", async () => {
  const { db, event, guest, publicPath, read } = await startWithGuest({
    guest: { name: 'Farhana' },
  });
  await read();
  await read(publicPath);
  const other = await createGuest(db, event, { name: 'Rafi' });
  expect(await read(`/i/${other.invitation.token}`)).not.toContain(guest.name);
  await db.updateTable('event').set({ venue: 'Rose Garden' }).execute();
  expect(await read(publicPath)).toContain('Rose Garden');
  await db.updateTable('wedding').set({ bride_name: 'Maliha' }).execute();
  expect(await read()).toMatch(/Maliha.*Rose Garden/);
});

test('a personal page is private, under 14 KB compressed, and costs one query', async () => {
  const { context, db, event, path } = await startWithGuest({
    guest: { preferred_locale: 'bn', invitation_type: 'family', max_party_size: 10 },
  });
  let queries = 0;
  const counted = db.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      queries += 1;
      return result;
    },
  });
  const app = await buildApp({ ...context, db: counted }, { log: pino({ level: 'error' }) });
  onTestFinished(() => app.close());

  await app.inject(`/i/${(await createGuest(db, event)).invitation.token}`);
  queries = 0;
  const { headers, rawPayload } = await app.inject({
    url: path,
    headers: { 'accept-encoding': 'gzip, br' },
  });
  expect(queries).toBe(1);
  expect(rawPayload.length).toBeLessThan(14_000);
  expect(gunzipSync(rawPayload).toString()).toMatch(/<\/html>$/);
  expect(headers).toMatchObject({
    'cache-control': 'private, no-cache',
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex',
    'content-security-policy': expect.stringContaining("default-src 'none'"),
  });
});

test('every dead link gets the same 404 page, in both languages', async () => {
  const { anyone, db, path } = await startWithGuest();
  await db.deleteFrom('place').execute();
  const deleted = await anyone.get(path);
  expect(wordsOf(deleted)).toMatch(/could not find this invitation.*খুঁজে পাওয়া যায়নি/);

  const ends = [newToken(), '', 'short', '%00', '%zz', 'a'.repeat(300), 'a/b/c'];
  for (const url of ['/i/', '/e/', '/u/'].flatMap((prefix) => ends.map((end) => prefix + end))) {
    const { status, body } = await anyone.get(url);
    expect([status, body === deleted.body], url).toEqual([404, true]);
  }
});

test('a failure of the server is a page too, and its log holds no token', async () => {
  const { context, db, guest, path } = await startWithGuest();
  let logged = '';
  const app = await buildApp(context, { log: pino({}, { write: (line) => (logged += line) }) });
  onTestFinished(() => app.close());
  await sql`alter table invitation rename to gone`.execute(db);

  const response = await app.inject(path);
  expect(response.statusCode).toBe(500);
  expect(wordsOf(response)).toContain('Something went wrong on our side');
  expect(logged).toContain('request failed');
  expect(logged).not.toContain(guest.invitation.token);
});
