import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { delimiter, join, relative, sep } from 'node:path';
import { parseEnv } from 'node:util';
import { DIST_DIR } from './paths.ts';

/** What to type to run this install, for messages: a checkout puts no `dawat` on the path. */
export const COMMAND = nameCommand(join(DIST_DIR, 'dawat.js'), readVariables(), process.cwd());

/** Ahead of the settings, since the help needs the name and must work whatever they are. */
function readVariables(): NodeJS.ProcessEnv {
  try {
    return { ...parseEnv(readFileSync('.env', 'utf8')), ...process.env };
  } catch {
    return process.env;
  }
}

export function nameCommand(bundle: string, env: NodeJS.ProcessEnv, folder: string): string {
  const given = env.DAWAT_COMMAND?.trim();
  if (given) return given;
  const onPath = (env.PATH ?? '')
    .split(delimiter)
    // npx and npm's scripts add these for one run only.
    .filter((dir) => !dir.endsWith(join('node_modules', '.bin')))
    .map((dir) => join(dir, 'dawat'))
    .find((file) => existsSync(file));
  if (onPath && realpathSync(onPath) === bundle) return 'dawat';
  const path = bundle.startsWith(folder + sep) ? relative(folder, bundle) : bundle;
  return `node ${/^[\w./@+-]+$/.test(path) ? path : `'${path.replaceAll("'", `'\\''`)}'`}`;
}
