import { randomUUID } from 'node:crypto';
import { fillMessage, links } from '@dawat/domain';
import { enqueue, type JobToEnqueue, PRIORITY } from '@dawat/worker';
import { sql } from 'kysely';
import type { Comparison } from './comparison.ts';
import { interleave, millisecondsOf } from './figures.ts';
import { openGraphile } from './peers/graphile.ts';
import { onStage } from './stage.ts';
import { compose, createEventWithGuests } from './wedding.ts';

/** Also with parts of the table taken away, to show where the time goes. */
export function compareInserts(rounds: number): Promise<Comparison[]> {
  return onStage(async (stage) => {
    const { db } = stage;
    const { api, url, stop } = await stage.startDawat();
    const eventId = await createEventWithGuests(api, 1_500);
    const { messages } = await compose(api, eventId);
    await stop();
    const guests = await db
      .selectFrom('guest')
      .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
      .select([
        'invitation.id',
        'name',
        'token',
        'preferred_locale as locale',
        'invitation_type as type',
      ])
      .execute();
    const jobsOf = (batchId: string): JobToEnqueue[] =>
      guests.flatMap(({ id, name, token, locale, type }) => {
        const message = messages[locale]?.[type];
        if (!message) return [];
        return {
          idempotencyKey: `${id}:batch-${batchId}:email`,
          invitation: { id, linkVersion: 1 },
          locale,
          ...fillMessage(message, { name, link: links.invitation(url, token) }),
        };
      });
    const { utils } = await openGraphile(stage.databaseUrl);
    stage.cleanUp(() => utils.release());

    const shared = {
      eventId,
      kind: 'invitation',
      priority: PRIORITY.batch,
      rehearsal: false,
      overrideQuietHours: false,
    } as const;
    const compare = async (work: string): Promise<Comparison> => ({
      work,
      peer: 'graphile-worker',
      ...(await interleave(rounds, {
        ours() {
          const batchId = randomUUID();
          const jobs = jobsOf(batchId);
          return millisecondsOf(() => enqueue(db, { ...shared, batchId }, jobs, new Date()));
        },
        theirs() {
          const jobs = jobsOf(randomUUID()).map((payload) => ({ identifier: 'mail', payload }));
          return millisecondsOf(() => utils.addJobs(jobs));
        },
      })),
    });
    const whole = await compare("Inserting a batch's 1,500 jobs, ms");
    await sql`alter table message_job drop constraint message_job_invitation_id_fkey`.execute(db);
    const unchecked = await compare('The same, without the foreign key');
    await sql`
      drop index message_job_by_invitation, message_job_by_batch, message_job_by_event,
        message_job_by_time
    `.execute(db);
    const bare = await compare("The same, without the log's four indexes either");
    return [{ ...whole, target: { atMost: 0.5 } }, unchecked, bare];
  });
}
