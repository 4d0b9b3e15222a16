import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';

/** The checkout or the installed package, whether this runs as source or from the bundle. */
const ROOT_DIR = findRoot(import.meta.dirname);

export const DIST_DIR = join(ROOT_DIR, 'dist');
export const MANUAL_DIR = join(ROOT_DIR, 'docs');

export const VERSION: string = JSON.parse(
  readFileSync(join(ROOT_DIR, 'package.json'), 'utf8'),
).version;

export const DEFAULT_DATA_DIR = existsSync(join(ROOT_DIR, 'pnpm-workspace.yaml'))
  ? join(ROOT_DIR, '.data')
  : envPaths('dawat', { suffix: '' }).data;

function findRoot(dir: string): string {
  const manifest = join(dir, 'package.json');
  if (existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).name === 'dawat')
    return dir;
  if (dir === dirname(dir)) throw new Error("Dawat's package.json was not found.");
  return findRoot(dirname(dir));
}
