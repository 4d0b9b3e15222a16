import { recordFeedback } from '@dawat/worker';
import { type Context, inTransaction } from '../context.ts';
import { forgetMessagesBefore, isMailOnTheWire, noteMessage } from './queries.ts';
import { readSesEvent } from './ses-event.ts';
import type { SnsMessage, Topic } from './sns.ts';

/** Far longer than the hour for which SNS can repeat a message. */
const REMEMBERED_MS = 7 * 24 * 60 * 60_000;

/** Throws a refusal for a message that is not genuine, and any other error if SNS should try again. */
export async function receive(context: Context, topic: Topic, message: SnsMessage): Promise<void> {
  await topic.verify(message);
  if (message.Type === 'SubscriptionConfirmation') return topic.confirmSubscription(message);
  const feedback = message.Type === 'Notification' && readSesEvent(message.Message);
  if (!feedback) return;

  // An older message may be a repeat whose id is forgotten, and would undo a lifted complaint.
  const horizon = new Date(context.clock.now().getTime() - REMEMBERED_MS);
  if (new Date(message.Timestamp) < horizon) return;
  await forgetMessagesBefore(context.db, horizon);

  await inTransaction(context, async ({ db, clock }) => {
    if (!(await noteMessage(db, message.MessageId, clock.now()))) return;
    // Without a tag, a mail is known only by the id that its sender has yet to write.
    const mayBeEarly = !feedback.jobId && (await isMailOnTheWire(db));
    const isOurs = await recordFeedback(db, feedback, clock.now());
    if (!isOurs && mayBeEarly) throw new Error('An untagged event matches no mail yet.');
  });
}
