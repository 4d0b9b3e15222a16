import { type Db, INVITED_AT } from '@dawat/db';

export type Facts = NonNullable<Awaited<ReturnType<typeof loadFacts>>>;

/** What a template may say, as it is now. `undefined` once the job's guest is deleted. */
export async function loadFacts(db: Db, jobId: string) {
  const guest = await db
    .selectFrom('message_guest')
    .innerJoin('invitation', 'invitation.guest_id', 'message_guest.guest_id')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .select(['guest.event_id', 'name', 'invitation_type', 'preferred_locale'])
    .select(['invitation.status', 'party_size', INVITED_AT.as('invited_at')])
    .where('job_id', '=', jobId)
    .executeTakeFirst();
  if (!guest) return undefined;
  const [event, wedding] = await Promise.all([
    db.selectFrom('event').selectAll().where('id', '=', guest.event_id).executeTakeFirst(),
    db.selectFrom('wedding').selectAll().executeTakeFirstOrThrow(),
  ]);
  return event && { wedding, event, guest };
}
