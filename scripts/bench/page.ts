import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '@dawat/cluster';
import type { Comparison } from './comparison.ts';
import { type Family, inviteFamilies } from './families.ts';
import { interleave } from './figures.ts';
import { compareInBrowser } from './page-in-browser.ts';
import { buildNextApp, PEERS_DIR } from './peers/install.ts';
import { memoryOf, onStage, printed } from './stage.ts';

const LOAD_SECONDS = 3;
const WRK_SCRIPT = join(PEERS_DIR, 'tokens.lua');

export function comparePages(rounds: number): Promise<Comparison[]> {
  return onStage(async (stage) => {
    const setUp = await stage.startDawat();
    const families = await inviteFamilies(setUp.api, stage.db, 1_500);
    await setUp.stop();
    const dawat = await stage.startDawat();
    await writeTemplates(dawat.url, families);
    const port = await freePort();
    const next = stage.startNode(
      buildNextApp(),
      { PORT: `${port}`, NEXT_TELEMETRY_DISABLED: '1' },
      PEERS_DIR,
    );
    await printed(next, 'Ready');
    const nextUrl = `http://127.0.0.1:${port}`;

    const paths = families.map(({ token }) => `"/i/${token}"`).join(',');
    writeFileSync(
      WRK_SCRIPT,
      `paths = {${paths}}\nfunction request() return wrk.format(nil, paths[math.random(#paths)]) end`,
    );
    // Next.js takes this long to reach its speed.
    await load(nextUrl, 12);
    const side =
      (url: string, pid?: number) => async (): Promise<{ rate: number; mb: number }> => ({
        rate: await load(url, LOAD_SECONDS),
        mb: memoryOf(pid),
      });
    const { ours, theirs } = await interleave(rounds, {
      ours: side(dawat.url, dawat.pid),
      theirs: side(nextUrl, next.pid),
    });

    const pathIn = (locale: string): string =>
      `/i/${families.find((family) => family.locale === locale)?.token}`;
    const peer = 'Next.js';
    return [
      {
        work: 'A page with four events and four members, requests a second',
        ours: ours.map(({ rate }) => rate),
        peer,
        theirs: theirs.map(({ rate }) => rate),
        target: { atLeast: 20 },
      },
      {
        work: 'Server memory under that load, MB',
        ours: ours.map(({ mb }) => mb),
        peer,
        theirs: theirs.map(({ mb }) => mb),
        target: { atMost: 0.333 },
      },
      ...(await compareInBrowser(stage, rounds * 3, {
        dawatUrl: dawat.url,
        nextUrl,
        paths: { English: pathIn('en'), Bangla: pathIn('bn') },
      })),
    ];
  });
}

/** One of Dawat's pages for each language, for Next.js to serve. */
async function writeTemplates(url: string, families: Family[]): Promise<void> {
  const templates: Record<string, string> = {};
  for (const { name, token, locale, members } of families) {
    if (templates[locale]) continue;
    let markup = (await (await fetch(`${url}/i/${token}`)).text())
      .replace(/^.*?(<style>.*?<\/style>).*?<body>(.*)<\/body>.*$/s, '$1$2')
      .replaceAll(name, '@name')
      .replaceAll(token, '@token');
    for (const [at, member] of members.entries())
      markup = markup.replaceAll(member.id, `@id${at}`).replaceAll(member.name, `@member${at}`);
    templates[locale] = markup;
  }
  writeFileSync(join(PEERS_DIR, 'templates.json'), JSON.stringify(templates));
}

async function load(url: string, seconds: number): Promise<number> {
  const options = [
    '-t1',
    '-c32',
    `-d${seconds}s`,
    '--timeout',
    '10s',
    '-H',
    'Accept-Encoding: gzip',
  ];
  const { stdout } = await promisify(execFile)('wrk', [...options, '-s', WRK_SCRIPT, url]);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Requests failed:\n${stdout}`);
  return Number(/Requests\/sec:\s*([\d.]+)/.exec(stdout)?.[1]);
}
