import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import envPaths from 'env-paths';
import { ClusterError } from './error.ts';
import { isRoot, runAsServerUser, SHARED_STATE_DIR } from './server-user.ts';

const OLDEST_MAJOR = 15;
const PREFERRED_MAJOR = 18;

export interface Postgres {
  binDir: string;
  major: number;
}

/** An installed PostgreSQL: of `major` if the data needs that one, else any that is new enough. */
export function findPostgres(major?: number): Postgres | undefined {
  const chosen = process.env.PG_BIN_DIR;
  for (const candidate of chosen ? [chosen] : usualPlaces()) {
    const found = inspect(candidate);
    if (found && (major ? found.major === major : found.major >= OLDEST_MAJOR)) return found;
  }
  if (chosen) {
    const wanted = major ? `${major}, which made this data` : `${OLDEST_MAJOR} or later`;
    throw new ClusterError(`PG_BIN_DIR (${chosen}) holds no working PostgreSQL ${wanted}.`);
  }
  return undefined;
}

/** Installs conda-forge's build, if micromamba is on the PATH. */
export function installWithMicromamba(major = PREFERRED_MAJOR): Postgres | undefined {
  if (major < OLDEST_MAJOR || spawnSync('micromamba', ['--version']).status !== 0) return undefined;
  const prefix = join(ownInstallsDir(), String(major));
  console.error(`Installing PostgreSQL ${major} from conda-forge into ${prefix}`);
  const channel = ['--override-channels', '-c', 'conda-forge'];
  spawnSync('micromamba', ['create', '-qy', '-p', prefix, ...channel, `postgresql=${major}`], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  return inspect(join(prefix, 'bin'));
}

export function systemInstallCommand(): string {
  if (process.platform === 'darwin') return `brew install postgresql@${PREFERRED_MAJOR}`;
  const sudo = isRoot ? '' : 'sudo ';
  return `${sudo}apt-get update && ${sudo}apt-get install -y postgresql`;
}

// conda-forge's build has its prefix baked in, and `nobody` must be able to reach it.
function ownInstallsDir(): string {
  return join(isRoot ? SHARED_STATE_DIR : envPaths('dawat', { suffix: '' }).data, 'programs');
}

export function* usualPlaces(): Generator<string> {
  yield* (process.env.PATH ?? '').split(delimiter);
  const { stdout, status } = spawnSync('pg_config', ['--bindir'], { encoding: 'utf8' });
  if (status === 0) yield stdout.trim();
  yield* binDirsUnder('/usr/lib/postgresql', /^\d+$/);
  yield* binDirsUnder('/opt/homebrew/opt', /^postgresql/);
  yield* binDirsUnder('/usr/local/opt', /^postgresql/);
  yield* binDirsUnder(ownInstallsDir(), /^\d+$/);
}

function binDirsUnder(parent: string, pattern: RegExp): string[] {
  if (!existsSync(parent)) return [];
  const names = readdirSync(parent).filter((name) => pattern.test(name));
  return names.reverse().map((name) => join(parent, name, 'bin'));
}

function inspect(dir: string): Postgres | undefined {
  if (!existsSync(join(dir, 'postgres'))) return undefined;
  // initdb and pg_dump are beside the real file, not beside a link to it.
  const postgres = realpathSync(join(dir, 'postgres'));
  const major = /\(PostgreSQL\) (\d+)/.exec(runAsServerUser(postgres, ['-V']).stdout ?? '')?.[1];
  return major ? { binDir: dirname(postgres), major: Number(major) } : undefined;
}
