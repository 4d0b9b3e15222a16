import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Git-ignored: the peers are never dependencies of the product. */
export const PEERS_DIR = join(import.meta.dirname, '../../../.tools/peers');

const dependencies = {
  '@types/node': '24.10.1',
  '@types/react': '19.3.4',
  'graphile-worker': '0.18.0',
  next: '16.5.3',
  pg: '8.23.1',
  'pg-boss': '12.40.0',
  react: '19.3.1',
  'react-dom': '19.3.1',
  typescript: '5.9.3',
};

export function installPeers(): void {
  mkdirSync(PEERS_DIR, { recursive: true });
  writeFileSync(join(PEERS_DIR, 'package.json'), JSON.stringify({ type: 'module', dependencies }));
  run('npm', ['install', '--silent']);
}

/** Returns the arguments that make Node serve it. */
export function buildNextApp(): string[] {
  const next = 'node_modules/next/dist/bin/next';
  cpSync(join(import.meta.dirname, 'next'), PEERS_DIR, { recursive: true });
  run(process.execPath, [next, 'build']);
  return [next, 'start', '--hostname', '127.0.0.1'];
}

/** `Module` states the little of a peer that is used, as its own types are not installed. */
export function importPeer<Module>(name: string): Promise<Module> {
  return import(pathToFileURL(createRequire(`${PEERS_DIR}/`).resolve(name)).href);
}

function run(program: string, args: string[]): void {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' };
  execFileSync(program, args, { cwd: PEERS_DIR, env, stdio: ['ignore', 'ignore', 'inherit'] });
}
