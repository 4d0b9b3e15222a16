import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { createCertificate } from '@dawat/testing';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '../../testing/app.ts';
import { kindOfAddress } from './judge.ts';

test.each([
  ['http://localhost:3000', 'loopback'],
  ['https://127.0.0.1', 'loopback'],
  ['http://192.168.1.20:3000', 'private'],
  ['https://172.31.0.1', 'private'],
  ['https://[fd00::1]', 'private'],
  ['http://laptop:3000', 'private'],
  ['https://laptop.local.', 'private'],
  ['http://wedding.example.com', 'unencrypted'],
  ['https://203-0-113-7.sslip.io', 'borrowed'],
  ['https://dawat-ab12.onrender.com', 'borrowed'],
  ['https://203.0.113.7', 'borrowed'],
  ['https://[2001:db8::1]', 'borrowed'],
  ['https://not-onrender.com', 'own'],
  ['https://wedding.example.com', 'own'],
])('%s is %s', (url, kind) => expect(kindOfAddress(url)).toBe(kind));

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${server.address().port}`;
}

test('a visit passes only where the address leads to this very install', async () => {
  let leadsTo = '';
  const { app, owner } = await startApp({
    fetchSite: (url, options) => fetch(leadsTo + new URL(url).pathname, options),
  });
  async function visit(origin) {
    leadsTo = origin;
    const { status, finding } = (await owner.post('/api/admin/address/visit')).body;
    return `${status}: ${finding}`;
  }
  const serve = (...head) => listen(createServer((_, reply) => reply.writeHead(...head).end()));
  const onLoopback = { host: '127.0.0.1', port: 0 };

  const own = await app.listen(onLoopback);
  expect(await visit(own)).toMatch(/^ok/);
  const other = await (await startApp()).app.listen(onLoopback);
  expect(await visit(other)).toMatch(/^failure: .*another copy/);
  expect(await visit(`http://${await serve(302, { location: own })}`)).toMatch(/another site/);
  expect(await visit(`http://${await serve(502)}`)).toMatch(/^failure: .*error page/);
  const selfSigned = await listen(createSecureServer(createCertificate()));
  expect(await visit(`https://${selfSigned}`)).toMatch(/^failure: .*certificate/);
  const dropping = await listen(createServer((request) => request.socket.destroy()));
  expect(await visit(`http://${dropping}`)).toMatch(/^failure: .*no answer/);
});

test('a name that does not exist is told apart', async () => {
  const { owner } = await startApp();
  const { body } = await owner.post('/api/admin/address/visit');
  expect(body).toMatchObject({
    status: 'failure',
    finding: expect.stringMatching(/find this name/),
  });
});
