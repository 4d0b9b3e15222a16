import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createApiClient, unwrap } from '@dawat/api-client';
import { freePort } from '@dawat/cluster';

export const BUNDLE = join(import.meta.dirname, '../../dist/dawat.js');
const OWNER = { email: 'owner@example.com', password: 'a throwaway password' };

export interface RunningDawat {
  url: string;
  pid: number;
  cookie: string;
  /** The owner is signed in. */
  api: ReturnType<typeof createApiClient>;
  stop(): Promise<void>;
}

/** Which `dawat` to run, where, and as whom. */
export interface Launch extends Pick<SpawnOptions, 'cwd' | 'uid' | 'gid'> {
  command: [string, ...string[]];
}

const FROM_CHECKOUT: Launch = { command: [BUNDLE], cwd: tmpdir() };

/** The built product with these settings alone: neither `.env` nor a real transport reaches it. */
export async function startDawat(
  settings: Record<string, string>,
  { command: [program, ...args], ...place }: Launch = FROM_CHECKOUT,
): Promise<RunningDawat> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // Or its backups would go into the checkout's own data folder.
  const dataDir = settings.DATABASE_URL && mkdtempSync(join(tmpdir(), 'dawat-data-'));
  const env = {
    DATA_DIR: dataDir,
    PATH: process.env.PATH,
    PORT: `${port}`,
    ADMIN_EMAIL: OWNER.email,
    ADMIN_PASSWORD: OWNER.password,
    ...settings,
  };
  const server = spawn(program, [...args, 'start'], {
    ...place,
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const exited = once(server, 'exit');
  while (
    !(await fetch(`${url}/healthz`).then(
      ({ ok }) => ok,
      () => false,
    ))
  ) {
    if (server.exitCode !== null) throw new Error('Dawat did not start.');
    await sleep(10);
  }

  const cookie = await signIn(url);
  return {
    url,
    pid: server.pid ?? 0,
    cookie,
    api: createApiClient({ baseUrl: url, headers: { cookie } }),
    async stop() {
      server.kill();
      await exited;
      if (dataDir) rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

/** Gives the owner's session cookie. */
export async function signIn(baseUrl: string): Promise<string> {
  const request = createApiClient({ baseUrl }).POST('/api/session', { body: OWNER });
  await unwrap(request);
  return (await request).response.headers.get('set-cookie')?.split(';')[0] ?? '';
}
