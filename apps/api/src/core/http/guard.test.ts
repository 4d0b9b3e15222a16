import { randomUUID } from 'node:crypto';
import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { PUBLIC_URL, startApp } from '../../testing/app.ts';

const COUPLE = { bride_name: 'Maliha', groom_name: 'Arif' };

test('every admin route answers 401 without a session, before it reads the body', async () => {
  const { anyone } = await startApp();
  const { paths } = (await anyone.get('/api/openapi.json')).body;
  const routes = Object.entries(paths)
    .filter(([path]) => path.startsWith('/api/admin/'))
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => ({ path, method })));
  expect(routes.length).toBeGreaterThan(20);

  for (const { path, method } of routes) {
    const { status } = await anyone.request({
      method,
      url: path.replace(/{\w+}/g, randomUUID()),
      ...(method !== 'get' && {
        payload: '{broken',
        headers: { 'content-type': 'application/json' },
      }),
    });
    expect({ method, path, status }).toEqual({ method, path, status: 401 });
  }
});

test('an admin route that declares no permission cannot be added', async () => {
  const { app } = await startApp();
  expect(() => app.get('/api/admin/open', () => 'secret')).toThrow('declares no permission');
});

test.each([
  [{ 'sec-fetch-site': 'cross-site' }, 403],
  [{ 'sec-fetch-site': 'same-site', origin: 'http://blog.dawat.test' }, 403],
  [{ origin: 'http://elsewhere.test' }, 403],
  [{ origin: 'null' }, 403],
  [{ 'sec-fetch-site': 'same-origin' }, 200],
  [{ origin: PUBLIC_URL }, 200],
  [{}, 200],
])('a change sent with %o gets %i', async (headers, status) => {
  const { owner } = await startApp();
  expect((await owner.put('/api/admin/wedding', COUPLE, headers)).status).toBe(status);
});

test("a co-host neither sees nor changes another event's guests", async () => {
  const { db, signInAs } = await startApp();
  const [ours, theirs] = [await createEvent(db), await createEvent(db)];
  const ourGuest = await createGuest(db, ours);
  const theirGuest = await createGuest(db, theirs, { tags: ['secret'] });
  const coHost = await signInAs('co_host', [ours]);

  expect((await coHost.get('/api/admin/guests')).body.items).toMatchObject([{ id: ourGuest.id }]);
  expect((await coHost.get('/api/admin/events')).body.items).toMatchObject([{ id: ours.id }]);
  expect((await coHost.get('/api/admin/guest-tags')).body.tags).toEqual([]);
  const refused = [
    await coHost.get('/api/admin/guests', { event_id: theirs.id }),
    await coHost.get(`/api/admin/guests/${theirGuest.id}`),
    await coHost.delete(`/api/admin/guests/${theirGuest.id}`),
    await coHost.patch(`/api/admin/events/${theirs.id}`, { venue: 'Elsewhere' }),
    await coHost.put('/api/admin/wedding', COUPLE),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
});
