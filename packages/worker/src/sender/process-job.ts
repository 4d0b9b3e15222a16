import { links, quietHoursOf, quietUntil } from '@dawat/domain';
import { finishMail } from '../finish-mail.ts';
import { addressForMail } from '../public-address.ts';
import type { Job } from '../queue/load-jobs.ts';
import type { Outcome } from '../queue/outcomes.ts';
import { type WordedJob, wordJob } from '../templates/word-job.ts';
import type { OutgoingMail, Transport } from '../transports/transport.ts';
import type { SenderContext } from './context.ts';
import { whatMayGo } from './what-may-go.ts';

/** The one path from a job to a transport. `waitForTurn` gives `false` if the mail may not start. */
export async function processJob(
  context: SenderContext,
  claimed: Job,
  transport: Transport,
  waitForTurn: () => Promise<boolean>,
): Promise<Outcome> {
  const { clock } = context;
  const job = await whatMayGo(context, claimed);
  if (typeof job === 'string') return { kind: 'skip', reason: job };

  const until = !job.override_quiet_hours && quietUntil(clock.now(), quietHoursOf(job.event));
  if (until) return { kind: 'quiet', until };

  const publicUrl = addressForMail(context.publicUrl, job.served_at);
  const worded = await wordJob({ ...context, publicUrl }, job);
  if (typeof worded === 'string') return { kind: 'skip', reason: worded };

  const mail = await transport.prepare(writeMail(job, worded, publicUrl));
  if (mail.kind !== 'ready') return mail;
  if (await waitForTurn()) return mail.send();
  mail.cancel();
  return { kind: 'release' };
}

function writeMail(job: Job, { calendar, ...worded }: WordedJob, publicUrl: string): OutgoingMail {
  const { event, guests, locale, address, unsubscribe_token } = job;
  if (!address || !unsubscribe_token) {
    throw new Error(`A job of kind ${job.kind} lacks its address.`);
  }
  const unsubscribeUrl = links.unsubscribe(publicUrl, unsubscribe_token);
  const guestName = guests[0]?.name ?? '';
  return {
    ...finishMail({
      ...worded,
      publicUrl,
      wedding: event,
      events: guests.length > 0 ? guests : [event],
      locale,
      guestName,
      unsubscribe: { url: unsubscribeUrl, from: job.is_for_wedding ? 'wedding' : 'event' },
    }),
    calendar,
    jobId: job.id,
    coupleName: `${event.bride_name} & ${event.groom_name}`,
    to: { name: guestName, address },
    replyTo: event.host_email,
    unsubscribeUrl,
  };
}
