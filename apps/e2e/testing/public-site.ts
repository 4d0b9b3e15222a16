import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCertificate } from '@dawat/testing';
import { onTestFinished } from 'vitest';
import { openPage } from './browser.ts';

/**
 * `https://wedding.test`, as a proxy on loopback in front of the port in `leadsTo`. With `env`,
 * Dawat finds that name alone, and trusts `certificate`.
 */
export async function startPublicSite() {
  const certificate = createCertificate();
  const folder = mkdtempSync(join(tmpdir(), 'dawat-site-'));
  writeFileSync(join(folder, 'ca.pem'), certificate.cert);

  const proxy = createServer(certificate, (asked, reply) => {
    const { method, url: path, headers } = asked;
    const onward = request({ host: '127.0.0.1', port: site.leadsTo, method, path, headers });
    onward.on('response', (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode, answer.headers)),
    );
    onward.on('error', () => (reply.headersSent ? reply.destroy() : reply.writeHead(502).end()));
    asked.pipe(onward);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });

  const url = `https://wedding.test:${proxy.address().port}`;
  const site = {
    url,
    certificate,
    leadsTo: '',
    env: {
      PUBLIC_URL: url,
      NODE_EXTRA_CA_CERTS: join(folder, 'ca.pem'),
      NODE_OPTIONS: `--import=${new URL('wedding-test-dns.mjs', import.meta.url)}`,
    },
    openPhone: () =>
      openPage({
        browserArgs: ['--host-resolver-rules=MAP wedding.test 127.0.0.1'],
        ignoreHTTPSErrors: true,
        viewport: { width: 360, height: 740 },
      }),
  };
  return site;
}
