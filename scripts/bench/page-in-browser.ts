import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../support/chromium.ts';
import type { Comparison } from './comparison.ts';
import { interleave } from './figures.ts';
import type { Stage } from './stage.ts';

interface Pages {
  dawatUrl: string;
  nextUrl: string;
  paths: Record<'English' | 'Bangla', string>;
}

const SLOW_NETWORK = {
  offline: false,
  latency: 400,
  downloadThroughput: 50_000,
  uploadThroughput: 50_000,
};
const WATCH_PAINTS = `new PerformanceObserver((list) => { window.paintedAt = list.getEntries().at(-1).startTime })
  .observe({ type: 'largest-contentful-paint', buffered: true })`;

export async function compareInBrowser(
  stage: Stage,
  rounds: number,
  { dawatUrl, nextUrl, paths }: Pages,
): Promise<Comparison[]> {
  const browser = await launchChromium();
  stage.cleanUp(() => browser.close());
  const comparisons: Comparison[] = [
    {
      work: 'KB before the guest can read and answer',
      ours: [await kilobytesOf(browser, dawatUrl + paths.English)],
      peer: 'Next.js',
      theirs: [await kilobytesOf(browser, nextUrl + paths.English)],
      target: { atMost: 0.1 },
    },
  ];
  for (const [language, path] of Object.entries(paths)) {
    const staticUrl = await serveAlone(stage, await (await fetch(dawatUrl + path)).text());
    const paints = await interleave(rounds, {
      ours: () => largestPaint(browser, dawatUrl + path),
      theirs: () => largestPaint(browser, staticUrl),
    });
    comparisons.push({
      work: `Largest paint on a slow phone, ${language}, ms`,
      peer: 'A static file',
      ...paints,
      target: { atMost: 1.2 },
    });
  }
  return comparisons;
}

/** The page as a static file, with no font, picture or script to load. */
async function serveAlone(stage: Stage, page: string): Promise<string> {
  const zipped = gzipSync(
    page.replace(/@font-face\s*{[^}]*}|<img[^>]*>|<script.*?<\/script>/g, ''),
  );
  const headers = { 'content-type': 'text/html; charset=utf-8', 'content-encoding': 'gzip' };
  const server = createServer((_request, response) => response.writeHead(200, headers).end(zipped));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  stage.cleanUp(() => server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** The document, its scripts and its styles, with their headers. Fonts hold nobody up. */
async function kilobytesOf(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage();
  const sizes: Promise<{ responseBodySize: number; responseHeadersSize: number }>[] = [];
  page.on('requestfinished', (request) => {
    if (['document', 'script', 'stylesheet'].includes(request.resourceType()))
      sizes.push(request.sizes());
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  const loaded = await Promise.all(sizes);
  await page.close();
  return (
    loaded.reduce((sum, size) => sum + size.responseBodySize + size.responseHeadersSize, 0) / 1000
  );
}

async function largestPaint(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, isMobile: true });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.addInitScript(WATCH_PAINTS);
  await page.goto(url);
  await page.waitForFunction('window.paintedAt && document.fonts.status === "loaded"', undefined, {
    polling: 100,
  });
  await page.waitForTimeout(200);
  const paintedAt = await page.evaluate<number>('window.paintedAt');
  await page.close();
  return paintedAt;
}
