import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { secretKeyOf } from './secret-key.ts';

function newFolder() {
  const dir = mkdtempSync(join(tmpdir(), 'dawat-key-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

test('a given key is used, and looking for one writes nothing', () => {
  const dir = newFolder();
  expect(secretKeyOf('B0/x+9=', dir).findOrMake()).toBe('B0/x+9=');
  expect(secretKeyOf(undefined, dir).find()).toBeUndefined();
  expect(readdirSync(dir)).toEqual([]);
});

test('processes that make a key together get the same one, which only they can read', async () => {
  const dir = newFolder();
  // Each goes through the same hundred folders, once both have started.
  const script = `
    import { readdirSync, writeFileSync } from 'node:fs';
    import { secretKeyOf } from '${import.meta.dirname}/secret-key.ts';
    writeFileSync('${dir}/' + process.pid, '');
    while (readdirSync('${dir}').length < 2);
    for (let n = 0; n < 100; n++) console.log(secretKeyOf(undefined, '${dir}/in/' + n).findOrMake());`;
  const run = () =>
    promisify(execFile)(process.execPath, ['--import=tsx', '--input-type=module', '-e', script]);
  const [one, other] = await Promise.all([run(), run()]);
  expect(one.stdout).toBe(other.stdout);
  expect(new Set(one.stdout.trim().split('\n')).size).toBe(100);
  expect(readdirSync(join(dir, 'in/0'))).toEqual(['secret-key']);
  expect(statSync(join(dir, 'in/0/secret-key')).mode & 0o777).toBe(0o600);
});

test('a folder that cannot hold the key is named', () => {
  const file = join(newFolder(), 'a file');
  writeFileSync(file, '');
  expect(() => secretKeyOf(undefined, file).findOrMake()).toThrow(
    /cannot keep its key in .*a file/,
  );
});
