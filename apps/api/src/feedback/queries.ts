import type { Db } from '@dawat/db';

/** Gives `false` for a message that has been seen before. */
export async function noteMessage(db: Db, id: string, now: Date): Promise<boolean> {
  const noted = await db
    .insertInto('sns_message')
    .values({ id, received_at: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  return noted !== undefined;
}

export async function forgetMessagesBefore(db: Db, time: Date): Promise<void> {
  await db.deleteFrom('sns_message').where('received_at', '<', time).execute();
}

export async function isMailOnTheWire(db: Db): Promise<boolean> {
  const job = await db
    .selectFrom('message_job')
    .select('id')
    .where('status', '=', 'sending')
    .where('rehearsal', '=', false)
    .limit(1)
    .executeTakeFirst();
  return job !== undefined;
}
