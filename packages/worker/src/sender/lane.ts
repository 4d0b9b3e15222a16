import { setTimeout as sleep } from 'node:timers/promises';
import { type Loop, startLoop } from '../loop.ts';
import { LEASE_SECONDS } from '../queue/leases.ts';
import { type Job, loadJobs } from '../queue/load-jobs.ts';
import { giveBack, type Outcome, recordOutcome } from '../queue/outcomes.ts';
import type { Transport } from '../transports/transport.ts';
import type { SenderContext } from './context.ts';
import { processJob } from './process-job.ts';
import type { Schedule, Turns } from './schedule.ts';

const POLL_MS = 1_000;
const WRITE_AGAIN_MS = 250;

export type LaneLike = Pick<Lane, 'wake' | 'claimIds' | 'stop'>;

/** Claims jobs and carries them to one transport, a few at a time. */
export class Lane {
  /** Each job under way, with its claim's id. A wire is busy until the outcome is committed. */
  private readonly wires = new Map<Promise<void>, string>();
  private readonly loop: Loop;
  private stoppedAt: number | null = null;

  readonly wake = (): void => this.loop.wake();

  constructor(
    private readonly context: SenderContext,
    private readonly transport: Transport,
    private readonly schedule: Schedule,
    private readonly wireCount: number,
  ) {
    this.loop = startLoop({
      step: async () => Math.min(await this.fillWires(), POLL_MS),
      retryMs: POLL_MS,
      onFailure: (err) => context.log.error({ err }, 'cannot claim mail; trying again'),
    });
  }

  claimIds(): string[] {
    return [...this.wires.values()];
  }

  async stop(): Promise<void> {
    this.stoppedAt ??= performance.now();
    await this.loop.stop();
    await Promise.all(this.wires.keys());
    this.transport.close?.();
  }

  /** Gives how soon to try again, if nothing wakes the lane first. */
  private async fillWires(): Promise<number> {
    const { db, clock } = this.context;
    const freeWires = this.wireCount - this.wires.size;
    const turns = freeWires > 0 ? await this.schedule(freeWires) : null;
    if (!turns?.jobIds.length) return turns?.askAgainInMs ?? POLL_MS;

    const askAgainAt = performance.now() + turns.askAgainInMs;
    const jobs = await loadJobs(db, turns, clock.now()).catch((error: unknown) => {
      for (const jobId of turns.jobIds) {
        this.occupyWire(
          turns,
          this.persist(() => giveBack(db, turns.id, jobId)),
        );
      }
      throw error;
    });
    for (const job of jobs) this.occupyWire(turns, this.carry(job, turns));
    return askAgainAt - performance.now();
  }

  private occupyWire(claim: Turns, work: Promise<void>): void {
    this.wires.set(work, claim.id);
    work.then(() => {
      this.wires.delete(work);
      this.wake();
    });
  }

  private async carry(job: Job, turns: Turns): Promise<void> {
    const { log } = this.context;
    const waitForTurn = async (): Promise<boolean> =>
      (await turns.waitForTurn(job.id)) && this.stoppedAt === null;
    const outcome = await processJob(this.context, job, this.transport, waitForTurn).catch(
      (err: unknown): Outcome => {
        log.error({ err, job_id: job.id }, 'could not prepare a mail');
        return { kind: 'retry', reason: 'internal_error' };
      },
    );
    if ('code' in outcome)
      log.warn({ job_id: job.id, ...outcome }, 'the mail service took no mail');
    await this.persist(async () => {
      if (await recordOutcome(this.context, turns.id, job, outcome)) return;
      log.warn({ job_id: job.id, kind: outcome.kind }, 'a job was no longer ours to finish');
    });
  }

  /** Repeats a write through an outage. A stopping process tries for a lease, then leaves it to lapse. */
  private async persist(write: () => Promise<unknown>): Promise<void> {
    for (let tries = 1; ; tries += 1) {
      try {
        await write();
        return;
      } catch (err) {
        if (tries === 1) this.context.log.error({ err }, 'cannot record an outcome; trying again');
      }
      if (this.stoppedAt !== null && performance.now() - this.stoppedAt > LEASE_SECONDS * 1000)
        return;
      await sleep(WRITE_AGAIN_MS);
    }
  }
}
