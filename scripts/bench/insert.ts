import { randomUUID } from 'node:crypto';
import { fillMessage, links } from '@dawat/domain';
import { enqueue, type JobToEnqueue, PRIORITY } from '@dawat/worker';
import type { Comparison } from './comparison.ts';
import { interleave, millisecondsOf } from './figures.ts';
import { openGraphile } from './peers/graphile.ts';
import { onStage } from './stage.ts';
import { compose, createEventWithGuests } from './wedding.ts';

export function compareInserts(rounds: number): Promise<Comparison> {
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
    const times = await interleave(rounds, {
      ours() {
        const batchId = randomUUID();
        const jobs = jobsOf(batchId);
        return millisecondsOf(() => enqueue(db, { ...shared, batchId }, jobs, new Date()));
      },
      theirs() {
        const jobs = jobsOf(randomUUID()).map((payload) => ({ identifier: 'mail', payload }));
        return millisecondsOf(() => utils.addJobs(jobs));
      },
    });
    return {
      work: "Inserting a batch's 1,500 jobs, ms",
      peer: 'graphile-worker',
      ...times,
      target: { atMost: 0.5 },
    };
  });
}
