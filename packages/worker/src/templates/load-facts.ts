import { type Db, INVITED_AT } from '@dawat/db';

export type Facts = NonNullable<Awaited<ReturnType<typeof loadFacts>>>;

/** What a template may say, as it is now. `undefined` once the job's guests are deleted. */
export async function loadFacts(db: Db, jobId: string) {
  const rows = await db
    .selectFrom('message_guest')
    .innerJoin('invitation', 'invitation.guest_id', 'message_guest.guest_id')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .selectAll('event')
    .select(['guest.name', 'invitation_type', 'preferred_locale', 'message_guest.kind'])
    .select(['invitation.status', 'is_unsure', 'party_size', INVITED_AT.as('invited_at')])
    .where('job_id', '=', jobId)
    .orderBy('event.starts_at')
    .execute();
  const [first, ...others] = rows;
  if (!first) return undefined;
  const wedding = await db.selectFrom('wedding').selectAll().executeTakeFirstOrThrow();
  /** Each with the household's answer to it. */
  const events: [typeof first, ...typeof others] = [first, ...others];
  return { wedding, household: first, events };
}
