import { createDatabase, startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { OWNER, spawnDawat, startDawat } from '../testing/dawat.ts';

async function run(args, env, input = '') {
  const { child, exited, output } = spawnDawat(args, env);
  child.stdin.end(input);
  return `${await exited}: ${output()}`;
}

test('the doctor exits with 0 on warnings, and with 1 on a failure', async () => {
  const { url } = await createDatabase();
  expect(await run(['doctor'], { DATABASE_URL: url })).toMatch(/^0: ok +Database.*warn +Backup/s);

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
