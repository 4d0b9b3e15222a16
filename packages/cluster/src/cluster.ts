import { closeSync, openSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ClusterError } from './error.ts';
import { type Home, openHome, storedMajor } from './home.ts';
import {
  findPostgres,
  installWithMicromamba,
  type Postgres,
  systemInstallCommand,
} from './programs.ts';
import { reachServer, urlOfReadyServer } from './reach-server.ts';
import { isServerAlive, type Server } from './server.ts';

const LOOK_EVERY_MS = 500;
/** Each failed start adds to the server's log. */
const RETRY_MS = 2_000;

export interface Cluster {
  /** Where the server was last reached. It may come back on another port. */
  readonly url: string;
  /** Where this server's own `pg_dump` and other programs are. */
  binDir: string;
  home: Home;
  /** Until this process leaves, starts the server again whenever it dies. */
  keepRunning(witness: Witness): void;
  /** The server stops once every process has left it. */
  leave(): void;
}

export interface Witness {
  onBack(): void;
  /** Called once for a run of failed starts. */
  onFailure(error: Error): void;
}

/** Joins the cluster in `dataDir`, creating and starting it if no other process has. */
export async function joinCluster(
  dataDir: string,
  settings: Record<string, string> = {},
): Promise<Cluster> {
  const postgres = requirePostgres(dataDir);
  const home = openHome(resolve(dataDir), postgres);
  const server: Server = { home, binDir: postgres.binDir, settings };
  const hold = openSync(home.holders, 'r+');
  const leaving = new AbortController();
  const { signal } = leaving;

  function leave(): void {
    leaving.abort();
    closeSync(hold);
  }

  let url = await reachServer(server, signal).catch((error: unknown) => {
    leave();
    throw error;
  });

  async function keepRunning({ onBack, onFailure }: Witness): Promise<void> {
    let isFailing = false;
    while (!signal.aborted) {
      try {
        if (!isServerAlive(home) || urlOfReadyServer(home) !== url || isFailing) {
          const before = url;
          url = await reachServer(server, signal);
          if (url !== before) onBack();
        }
        isFailing = false;
      } catch (error) {
        if (!isFailing && !signal.aborted) onFailure(error as Error);
        isFailing = true;
      }
      await sleep(isFailing ? RETRY_MS : LOOK_EVERY_MS, undefined, { ref: false });
    }
  }

  return {
    get url() {
      return url;
    },
    binDir: postgres.binDir,
    home,
    keepRunning,
    leave,
  };
}

function requirePostgres(dataDir: string): Postgres {
  const major = storedMajor(dataDir);
  const postgres = findPostgres(major) ?? installWithMicromamba(major);
  if (postgres) return postgres;
  throw new ClusterError(
    major
      ? `The data in ${dataDir} needs PostgreSQL ${major}. Install that version, or set PG_BIN_DIR to its programs.`
      : `PostgreSQL 15 or later was not found. Set DATABASE_URL, or install it: ${systemInstallCommand()}`,
  );
}
