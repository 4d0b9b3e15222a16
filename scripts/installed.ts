// Installs the package in an empty folder, and walks through it on its private PostgreSQL.
// Run as root, it does so as root and as an ordinary user.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import manifest from '../package.json' with { type: 'json' };
import { startDawat } from './support/throwaway-dawat.ts';
import { walkThrough } from './support/walk-through.ts';

const CHECKOUT = join(import.meta.dirname, '..');

/** Each leaves the package's source in a folder, and returns what `npm install` is given. */
const SOURCES: Record<string, (folder: string) => string> = {
  tarball: (folder) => join(folder, run('npm', ['pack', '--silent', '--pack-destination', folder])),
  git(folder) {
    run('git', ['clone', '--quiet', '--bare', '--no-hardlinks', '.', join(folder, 'dawat.git')]);
    return `git+file://${folder}/dawat.git`;
  },
};

const from = process.argv[2] ?? '';
const placeSource = SOURCES[from] ?? assert.fail('FROM is tarball or git.');
const me = userInfo();

for (const user of me.uid === 0 ? [me.username, 'nobody'] : [me.username]) {
  console.log(`\nInstalling from ${from} as ${user}.`);
  const home = mkdtempSync(join(tmpdir(), 'dawat-installed-'));
  // Open, as a home under /home is, so that root's PostgreSQL can keep its files inside.
  chmodSync(home, 0o755);
  await installAndWalk(user, home).finally(() => discard(home));
}

async function installAndWalk(user: string, home: string): Promise<void> {
  const cwd = join(home, 'wedding');
  mkdirSync(cwd);
  const source = placeSource(home);
  run('chown', ['-R', user, home]);

  const place = { cwd, uid: Number(run('id', ['-u', user])), gid: Number(run('id', ['-g', user])) };
  // Another user cannot write to this one's npm cache, or read its settings.
  const asOther = { HOME: home, npm_config_registry: run('npm', ['config', 'get', 'registry']) };
  execFileSync('npm', ['install', '--prefix', cwd, '--loglevel', 'error', source], {
    ...place,
    env: user === me.username ? process.env : { ...process.env, ...asOther },
    stdio: 'inherit',
  });

  const command = join(cwd, 'node_modules/.bin/dawat');
  assert.equal(run(command, ['--version']), manifest.version);

  const { PATH = '', PG_BIN_DIR = '' } = process.env;
  const dawat = await startDawat(
    { PATH, PG_BIN_DIR, HOME: home },
    { command: [command], ...place },
  );
  try {
    await walkThrough(dawat);
    await fetchWithItsFiles(`${dawat.url}/admin`);
    await fetchWithItsFiles(`${dawat.url}/api/docs/`);
    console.log('9. The admin and the API reference are served, with their scripts and styles.');
  } finally {
    await dawat.stop();
  }
}

async function fetchWithItsFiles(url: string): Promise<void> {
  const page = await (await fetch(url)).text();
  const files = page.match(/(?<=(?:src|href)=")[^"]+\.(?:js|css)(?=")/g);
  for (const file of files ?? assert.fail(`${url} names no script.`)) {
    const response = await fetch(new URL(file, url));
    assert.match(response.headers.get('content-type') ?? '', /javascript|css/, file);
    assert.notEqual(await response.text(), '', file);
  }
}

function discard(home: string): void {
  // Root's cluster may have been put elsewhere, behind a link.
  const cluster = join(home, '.local/share/dawat/postgres');
  for (const folder of [...(existsSync(cluster) ? [realpathSync(cluster)] : []), home]) {
    rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  }
}

function run(program: string, args: string[]): string {
  return execFileSync(program, args, { cwd: CHECKOUT, encoding: 'utf8' }).trim();
}
