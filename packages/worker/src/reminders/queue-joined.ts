import type { Db } from '@dawat/db';
import { indexBy } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { enqueue, PRIORITY } from '../enqueue.ts';
import { linksToSend } from '../links.ts';
import { addParts, leaveOut, type NewPart } from '../parts.ts';
import type { Coming, Joined } from './coming.ts';

interface WaitingJob {
  id: string;
  household_id: string;
  guests: { id: string; event_id: string }[];
}

/** Gives each household one message: a new one, or the one that it is still waiting for. */
export async function queueJoined(
  db: Db,
  messages: Joined[],
  runIds: Map<Coming, string>,
  rehearsal: boolean,
  now: Date,
): Promise<void> {
  if (messages.length === 0) return;
  const waiting = await lockWaitingJobs(db, rehearsal);
  const plans = messages.flatMap((joined) => {
    const [lead] = joined;
    if (!lead) return [];
    const added = joined.map(({ coming, guest }) => ({ id: guest.id, event_id: coming.eventId }));
    const isAdded = ({ id }: { id: string }): boolean => added.some((guest) => guest.id === id);
    const job = waiting.get(lead.guest.household_id)?.find(({ guests }) => !guests.every(isAdded));
    const outdone = job?.guests.filter(isAdded) ?? [];
    const guests = [...added, ...(job?.guests.filter((guest) => !isAdded(guest)) ?? [])];
    return [{ joined, lead, guests, outdone, id: job?.id ?? '', token: '' as string | undefined }];
  });

  const eventIdsOf = ({ guests }: (typeof plans)[number]): string[] =>
    guests.map(({ event_id }) => event_id).sort();
  for (const [eventIds, alike] of indexBy(plans, (plan) => [eventIdsOf(plan).join()])) {
    const chosen = alike.map(({ guests }) => guests.map(({ id }) => id));
    const links = await linksToSend(db, chosen, isSeenByHostsOf(eventIds.split(',')));
    for (const [at, plan] of alike.entries()) plan.token = links[at]?.token;
  }

  const joining = plans.filter(({ id, joined }) => id || joined.length > 1);
  const fresh = plans.filter(({ id }) => !id);
  for (const [coming, led] of indexBy(fresh, ({ lead }) => [lead.coming])) {
    const waveRunId = runIds.get(coming);
    const send = { kind: coming.wave.kind, waveRunId, priority: PRIORITY.batch };
    const jobs = led.map(({ lead: { guest }, token }) => ({
      idempotencyKey: `${guest.invitation_id}:wave-${waveRunId}:email`,
      eventId: coming.eventId,
      guestIds: [guest.id],
      token,
      locale: guest.locale,
    }));
    const ids = await enqueue(db, { ...send, rehearsal, overrideQuietHours: false }, jobs, now);
    for (const [at, plan] of led.entries()) plan.id = ids[at] ?? '';
  }

  const outdone = joining.flatMap(({ id: job_id, outdone }) =>
    outdone.map(({ id }) => ({ job_id, guest_id: id, reason: 'wave_too_late' as const })),
  );
  await leaveOut(db, outdone, now);
  const parts = joining.flatMap(({ id, joined }): NewPart[] =>
    joined.map(({ coming, guest }) => ({
      job_id: id,
      guest_id: guest.id,
      kind: coming.wave.kind,
      wave_run_id: runIds.get(coming),
    })),
  );
  await addParts(
    db,
    parts,
    joining.map(({ id, token }) => ({ id, token })),
  );
}

/** By household. Mail that may already have arrived is sent again as it was, and takes nothing new. */
async function lockWaitingJobs(db: Db, rehearsal: boolean): Promise<Map<string, WaitingJob[]>> {
  const { rows } = await sql<WaitingJob>`
    select id, theirs.* from (
      select id, created_at from message_job
      where status = 'queued' and rehearsal = ${rehearsal} and unknown_outcomes = 0
        and kind in ('reminder', 'nudge') and batch_id is null and body_text is null
      for no key update skip locked
    ) as job, lateral (
      select min(household_id::text) as household_id,
        json_agg(json_build_object('id', guest_id, 'event_id', event_id)) as guests
      from message_guest,
        lateral (select household_id, event_id from place where id = guest_id limit 1) as guest
      where job_id = job.id
    ) as theirs
    order by created_at
  `.execute(db);
  return indexBy(rows, ({ household_id }) => [household_id]);
}

/** For a query on `guest`. Any host of an event can set off its waves, so they are all the sender. */
function isSeenByHostsOf(eventIds: string[]): RawBuilder<boolean> {
  return sql`not exists (
    select admin_user_id from role_grant join admin_user on admin_user.id = admin_user_id
    where event_id = any(${eventIds}::uuid[]) and role = 'co_host' and ended_at is null
    except select admin_user_id from role_grant where event_id = guest.event_id
  )`;
}
