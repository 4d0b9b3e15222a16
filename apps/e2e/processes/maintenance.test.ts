import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@dawat/cluster';
import { createDatabase, startSmtpServer } from '@dawat/testing';
import { expect, onTestFinished, test } from 'vitest';
import { OWNER, spawnDawat, startDawat } from '../testing/dawat.ts';

async function run(args, env, input = '') {
  const { child, exited, output } = spawnDawat(args, { PORT: String(await freePort()), ...env });
  child.stdin.end(input);
  return `${await exited}: ${output()}`;
}

test('the doctor exits with 0 on warnings, and with 1 on a failure', async () => {
  const { url } = await createDatabase();
  expect(await run(['doctor'], { DATABASE_URL: url })).toMatch(
    /^0: ok +Database.*warn +Backup.*warn +Site: Dawat is not running/s,
  );

  const smtp = await startSmtpServer({ auth: () => '535 Wrong' });
  const missing = Object.assign(new URL(url), { pathname: '/no_such_database' });
  const SMTP_URL = smtp.url.replace('//', '//us:hunter2@');
  const report = await run(['doctor'], { DATABASE_URL: missing.href, SMTP_URL });
  expect(report).toMatch(/^1: FAIL +Database.*FAIL +Mail service/s);
  expect(report).not.toContain('hunter2');
});

test('reset-password takes a password from standard input, or makes one', async () => {
  const { url, settings } = await startDawat();
  const reset = (input, email = OWNER.email) => run(['reset-password', email], settings, input);
  const signsIn = async (password) => {
    const body = JSON.stringify({ ...OWNER, password });
    const headers = { 'content-type': 'application/json' };
    return (await fetch(`${url}/api/session`, { method: 'POST', headers, body })).ok;
  };

  expect(await reset('short\n')).toMatch(/^1: Use a password of/);
  expect(await reset('', 'who@example.com')).toBe('1: Nobody signs in as who@example.com.\n');
  expect(await reset('a piped password\r\n')).toMatch(/^0: (?!.*piped)/s);
  expect(await signsIn('a piped password')).toBe(true);
  const [, made] = /New password: (\w+)/.exec(await reset(''));
  expect(await signsIn(made)).toBe(true);
});

test('run with the wrong data folder, a command says so and creates no database', async () => {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'dawat-data-'));
  onTestFinished(() => rmSync(DATA_DIR, { recursive: true }));
  const file = join(DATA_DIR, 'wedding.sql.gz');
  for (const args of [['doctor'], ['backup', file], ['reset-password', OWNER.email]]) {
    expect(await run(args, { DATA_DIR })).toMatch(/^1: .*There is no wedding in \S+dawat-data-/);
  }
  expect(readdirSync(DATA_DIR)).toEqual([]);
});
