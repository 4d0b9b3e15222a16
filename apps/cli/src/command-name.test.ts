import { execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { nameCommand } from './command-name.ts';

function install(name = 'checkout') {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'dawat-command-')));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const bundle = join(root, name, 'dist/dawat.js');
  mkdirSync(dirname(bundle), { recursive: true });
  writeFileSync(bundle, 'console.log("ran")');
  function linkIn(dir) {
    mkdirSync(join(root, dir), { recursive: true });
    symlinkSync(bundle, join(root, dir, 'dawat'));
    return join(root, dir);
  }
  return { root, bundle, linkIn };
}

test('the command is "dawat" only where the path leads to this install, and will afterwards', () => {
  const { root, bundle, linkIn } = install();
  const named = (env) => nameCommand(bundle, env, join(root, 'checkout'));
  const bin = linkIn('bin');
  expect(named({ PATH: `/nowhere:${bin}` })).toBe('dawat');
  expect(named({ PATH: '/nowhere' })).toBe('node dist/dawat.js');
  expect(named({ PATH: linkIn('node_modules/.bin') })).toBe('node dist/dawat.js');
  expect(named({ PATH: `${install().linkIn('bin')}:${bin}` })).toBe('node dist/dawat.js');
  expect(named({ PATH: bin, DAWAT_COMMAND: 'sudo dawat' })).toBe('sudo dawat');
});

test('from another folder, what is named runs as it is typed', () => {
  const { bundle } = install("Nusrat's wedding");
  const command = nameCommand(bundle, {}, '/usr');
  expect(execSync(command, { cwd: '/usr', encoding: 'utf8' })).toBe('ran\n');
});

test('no message spells the command out', () => {
  const subcommands = 'start|api|worker|migrate|doctor|reset-password|backup|restore|--help';
  const search = `grep -rnE 'dawat (${subcommands})' --include='*.ts' --include='*.tsx' --exclude='*.test.ts' apps/*/src packages/*/src || true`;
  const lines = execSync(search, { cwd: join(import.meta.dirname, '../../..'), encoding: 'utf8' });
  expect(lines.split('\n').filter((line) => line && !/:\d+:\s*(\/\/|\/?\*)/.test(line))).toEqual(
    [],
  );
});
