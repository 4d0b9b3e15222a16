import { expect, test } from 'vitest';
import { startApp } from '../testing/app.ts';
import { networkOf } from './throttle.ts';

test.each([
  ['2001:db8:1:2::1', '2001:DB8:1:2:ffff::9', true],
  ['2001:db8:1:2::1', '2001:db8:1:3::1', false],
  ['::ffff:192.0.2.1', '192.0.2.1', true],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', false],
  ['192.0.2.1:5000', '192.0.2.1', true],
  ['[2001:db8::1]:5000', '2001:db8::2', true],
])('%s and %s count as one: %s', (one, other, isSame) => {
  expect(networkOf({ ip: one }) === networkOf({ ip: other })).toBe(isSame);
});

test.each([
  ['nobody by default', undefined, '10.0.0.5', 429],
  ['nobody but the proxy', ['10.0.0.0/8'], '192.0.2.9', 429],
  ['the proxy, for the last hop alone', ['10.0.0.0/8'], '10.0.0.5', 401],
])('a forwarded address is believed from %s', async (_, trustProxy, remoteAddress, expected) => {
  const { anyone, db } = await startApp({ trustProxy });
  const signIn = (email, forwarded) =>
    anyone.request({
      method: 'POST',
      url: '/api/session',
      remoteAddress,
      headers: { 'x-forwarded-for': forwarded },
      payload: { email, password: 'not the password' },
    });
  await signIn('first@example.com', '198.51.100.1, 2001:db8:1:2::1');
  await db.updateTable('throttle').set({ hits: 30 }).execute();

  const sameNetwork = await signIn('second@example.com', '198.51.100.2, 2001:db8:1:2::2');
  const otherNetwork = await signIn('third@example.com', '198.51.100.1, 2001:db8:1:3::1');
  expect([sameNetwork.status, otherNetwork.status]).toEqual([429, expected]);
});

test.each([
  ['the proxy', '10.0.0.5', ['192.0.2.1', '192.0.2.1', '192.0.2.2'], [429, 401]],
  ['a stranger', '192.0.2.9', ['192.0.2.1', '192.0.2.2', '192.0.2.3'], [429, 429]],
  ['a proxy that leaves it out', '10.0.0.5', [], [429, 429]],
])(
  'a named header replaces X-Forwarded-For, from %s',
  async (_, remoteAddress, named, expected) => {
    const { anyone, db } = await startApp({ trustProxy: ['10.0.0.0/8'], proxyHeader: 'x-visitor' });
    const signIn = (turn) =>
      anyone.request({
        method: 'POST',
        url: '/api/session',
        remoteAddress,
        headers: {
          'x-forwarded-for': `198.51.100.${turn}`,
          ...(named[turn] && { 'x-visitor': named[turn] }),
        },
        payload: { email: `${turn}@example.com`, password: 'not the password' },
      });
    await signIn(0);
    await db.updateTable('throttle').set({ hits: 30 }).execute();

    expect([(await signIn(1)).status, (await signIn(2)).status]).toEqual(expected);
  },
);
