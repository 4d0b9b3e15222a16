import type { Db } from '@dawat/db';
import { recordFeedback } from '@dawat/worker';
import { type Context, inTransaction } from '../../core/context.ts';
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

  await inTransaction(context, {}, async ({ db, clock }) => {
    if (!(await noteMessage(db, message.MessageId, clock.now()))) return;
    // Without a tag, a mail is known only by the id that its sender has yet to write.
    const mayBeEarly = !feedback.jobId && (await isMailOnTheWire(db));
    const isOurs = await recordFeedback(db, feedback, clock.now());
    if (!isOurs && mayBeEarly) throw new Error('An untagged event matches no mail yet.');
  });
}

/** Gives `false` for a message that has been seen before. */
async function noteMessage(db: Db, id: string, now: Date): Promise<boolean> {
  const noted = await db
    .insertInto('sns_message')
    .values({ id, received_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  return noted !== undefined;
}

async function forgetMessagesBefore(db: Db, time: Date): Promise<void> {
  await db.deleteFrom('sns_message').where('received_at', '<', time).execute();
}

async function isMailOnTheWire(db: Db): Promise<boolean> {
  const job = await db
    .selectFrom('message_job')
    .select('id')
    .where('status', '=', 'sending')
    .where('rehearsal', '=', false)
    .limit(1)
    .executeTakeFirst();
  return job !== undefined;
}

export async function eraseFeedback(db: Db): Promise<void> {
  await db.deleteFrom('sns_message').execute();
}
