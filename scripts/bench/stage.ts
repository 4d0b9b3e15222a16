import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { startThrowawayCluster } from '@dawat/cluster';
import { connect, type Db } from '@dawat/db';
import { type RunningDawat, startDawat } from '../support/throwaway-dawat.ts';

/** A database of one benchmark's own, and whatever is started beside it. */
export interface Stage {
  db: Db;
  databaseUrl: string;
  /** Of the PostgreSQL server. */
  serverPid: number;
  cleanUp(step: () => unknown): void;
  startDawat(settings?: Record<string, string>): Promise<RunningDawat>;
  /** Runs Node with these arguments. What it prints is read from `stdout`. */
  startNode(args: string[], env: Record<string, string>, cwd?: string): ChildProcess;
}

export async function onStage<Result>(
  work: (stage: Stage) => Promise<Result>,
  serverSettings: Record<string, string> = {},
): Promise<Result> {
  const cluster = await startThrowawayCluster(serverSettings);
  const db = connect(cluster.url);
  const steps: (() => unknown)[] = [() => db.destroy(), cluster.discard];
  const cleanUp = (step: () => unknown): void => void steps.unshift(step);
  try {
    return await work({
      db,
      databaseUrl: cluster.url,
      serverPid: Number.parseInt(readFileSync(`${cluster.home.data}/postmaster.pid`, 'utf8'), 10),
      cleanUp,
      async startDawat(settings) {
        const dawat = await startDawat({ DATABASE_URL: cluster.url, ...settings });
        cleanUp(dawat.stop);
        return dawat;
      },
      startNode(args, env, cwd) {
        const child = spawn(process.execPath, args, {
          cwd,
          env: { NODE_ENV: 'production', DATABASE_URL: cluster.url, ...env },
          stdio: ['ignore', 'pipe', 'inherit'],
        });
        cleanUp(() => child.kill('SIGKILL') && once(child, 'exit'));
        return child;
      },
    });
  } finally {
    for (const step of steps) await step();
  }
}

export function printed(child: ChildProcess, word: string): Promise<void> {
  return new Promise((resolve, reject) => {
    child.stdout?.on('data', (text: Buffer) => text.includes(word) && resolve());
    child.once('exit', () => reject(new Error(`A peer ended before it printed "${word}".`)));
  });
}

/** Resident memory in MB: now, or at its peak. Linux only. */
export function memoryOf(pid: number | undefined, figure: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(new RegExp(`${figure}:\\s*(\\d+)`).exec(status)?.[1]) / 1024;
}
