import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const SAMPLE_EVERY_MS = 20;

/** In MB, for each program in the order given. */
export type Shares = number[];

export const total = (shares: Shares): number => shares.reduce((sum, share) => sum + share, 0);

/** The fullest moment of `work`, for these programs and all that they start. Linux only. */
export async function peakOf(pids: number[], work: Promise<unknown>): Promise<Shares> {
  const over = work.then(() => true);
  let peak: Shares = [];
  do {
    const shares = pids.map(memoryOfProgram);
    if (total(shares) > total(peak)) peak = shares;
  } while (!(await Promise.race([over, sleep(SAMPLE_EVERY_MS, false)])));
  return peak;
}

/**
 * By PSS, so that what its processes share counts once. Its code counts in full, as on a server
 * of its own: PSS would give part of that to any other Node or PostgreSQL on this machine.
 */
function memoryOfProgram(pid: number): number {
  const processes = withDescendants(pid).map((one) => {
    const figures = read(`/proc/${one}/smaps_rollup`) + read(`/proc/${one}/status`);
    const of = (name: string): number =>
      Number(new RegExp(`^${name}:\\s*(\\d+)`, 'm').exec(figures)?.[1] ?? 0) / 1024;
    return { data: of('Pss_Anon') + of('Pss_Shmem'), code: of('RssFile') };
  });
  return total(processes.map(({ data }) => data)) + Math.max(...processes.map(({ code }) => code));
}

function withDescendants(pid: number): number[] {
  const children = read(`/proc/${pid}/task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children.map(Number).flatMap(withDescendants)];
}

/** Empty for a process that has just ended. */
function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}
