import { setTimeout as sleep } from 'node:timers/promises';

export interface Loop {
  /** Ends the wait between two steps. During a step, it cancels the wait that follows. */
  wake(): void;
  /** Lets the present step finish. */
  stop(): Promise<void>;
}

export interface LoopOptions {
  /** Gives how many milliseconds to wait before the next. */
  step(): Promise<number>;
  /** No wake-up shortens this, so a failing step cannot spin. */
  retryMs: number;
  /** Called once for a run of failures, such as an outage. */
  onFailure?(error: unknown): void;
}

export function startLoop({ step, retryMs, onFailure }: LoopOptions): Loop {
  const stopping = new AbortController();
  let wake = (): void => {};

  async function run(): Promise<void> {
    let isFailing = false;
    while (!stopping.signal.aborted) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      try {
        const waitMs = await step();
        isFailing = false;
        const timer = setTimeout(wake, Math.max(0, waitMs));
        await woken;
        clearTimeout(timer);
      } catch (error) {
        if (!isFailing) onFailure?.(error);
        isFailing = true;
        await sleep(retryMs, null, { signal: stopping.signal }).catch(() => {});
      }
    }
  }

  // Not at once, so that the first step can use the loop.
  const running = Promise.resolve().then(run);
  return {
    wake: () => wake(),
    stop() {
      stopping.abort();
      wake();
      return running;
    },
  };
}
