import { createEvent } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields } from '../testing/app.ts';
import { startWithGuest, wordsOf } from '../testing/guest.ts';

const groundOf = ({ body }) => body.match(/--ground:(#\w+)/)[1];

async function startAsOwner() {
  const app = await startWithGuest();
  return { ...app, owner: await app.signInAs('owner'), url: `/api/admin/events/${app.event.id}` };
}

test('a theme is previewed without reaching guests, until it is chosen', async () => {
  const { owner, anyone, url, path } = await startAsOwner();
  const before = groundOf(await anyone.get(path));
  const previewed = groundOf(await owner.get(`${url}/preview`, { theme: 'marigold' }));
  expect(previewed).not.toBe(before);
  expect(groundOf(await anyone.get(path))).toBe(before);

  await owner.patch(url, { theme: 'marigold' });
  expect(groundOf(await anyone.get(path))).toBe(previewed);
  await owner.patch(url, { theme: null });
  expect(groundOf(await anyone.get(path))).toBe(before);
  await owner.patch(url, { ceremony: 'holud' });
  expect(groundOf(await anyone.get(path))).toBe(previewed);
});

test('a preview is for a made-up guest, in a sandbox with no forms and only the script that fits a card', async () => {
  const { owner, url } = await startAsOwner();
  const page = await owner.get(`${url}/preview`, { theme: 'henna', lang: 'bn' });
  expect(wordsOf(page)).toContain('আপনার অতিথি');
  expect(page.body).toContain('href="?theme=henna&#38;lang=en"');
  expect(page.headers['content-security-policy']).toMatch(
    /script-src 'sha256-\S+'; .*; sandbox allow-same-origin allow-scripts$/,
  );
});

test('an unknown theme is refused by name', async () => {
  const { owner, url } = await startAsOwner();
  expect(refusedFields(await owner.patch(url, { theme: 'neon' }))).toEqual(['theme']);
  expect(refusedFields(await owner.get(`${url}/preview`, { theme: 'neon' }))).toEqual(['theme']);
});

test("a co-host cannot preview another's event", async () => {
  const { db, signInAs, url } = await startAsOwner();
  const coHost = await signInAs('co_host', [await createEvent(db)]);
  expect((await coHost.get(`${url}/preview`)).status).toBe(403);
  expect((await coHost.get(`${url}/theme-card`)).status).toBe(403);
});
