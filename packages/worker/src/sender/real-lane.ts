import { isDeepStrictEqual } from 'node:util';
import { type MailInUse, readMail } from '../account/mail-in-use.ts';
import { type Loop, startLoop } from '../loop.ts';
import { openTransport } from '../transports/open-transport.ts';
import type { SenderContext } from './context.ts';
import { Lane, type LaneLike } from './lane.ts';
import { pacedSchedule } from './paced-schedule.ts';
import type { Schedule } from './schedule.ts';

const POLL_MS = 1_000;

/** The lane of real mail. When the account or the mode changes, it is drained and made anew. */
export class RealLane implements LaneLike {
  mail: MailInUse | undefined;
  private lane: Lane | undefined;
  private readonly loop: Loop;

  constructor(
    private readonly context: SenderContext,
    private readonly guarded: (schedule: Schedule) => Schedule,
  ) {
    this.loop = startLoop({
      step: () => this.follow().then(() => POLL_MS),
      retryMs: POLL_MS,
      onFailure: (err) => context.log.error({ err }, 'cannot read the mail account; trying again'),
    });
  }

  /** A lane that is out of date claims nothing, so the poll is soon enough to replace it. */
  wake(): void {
    (this.lane ?? this.loop).wake();
  }

  claimIds(): string[] {
    return this.lane?.claimIds() ?? [];
  }

  async stop(): Promise<void> {
    await Promise.all([this.lane?.stop(), this.loop.stop()]);
    await this.lane?.stop();
  }

  private async follow(): Promise<void> {
    // Without the stored row, where the outcome of a test changes nothing for a lane.
    const mail = { ...(await readMail(this.context)), stored: undefined };
    if (isDeepStrictEqual(mail, this.mail)) return;
    await this.lane?.stop();
    this.lane = undefined;
    this.mail = undefined;
    const context = { ...this.context, mail };
    const transport = await openTransport(mail, context.log);
    if (transport) {
      const schedule = this.guarded(pacedSchedule(context, transport));
      this.lane = new Lane(context, transport, schedule, mail.concurrency);
    }
    this.mail = mail;
  }
}
