import { type Actor, authorize, eventsInReach } from '@dawat/domain';
import { isAboutEvents } from '@dawat/worker';
import { sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import { pageOf } from '../../core/paging.ts';
import { guestInScope, isOfLiveEvent } from '../../core/reach.ts';
import { matchesFilters } from '../../guests/filters.ts';
import { guestsOfJob } from '../guests-of-job.ts';
import { readHolds } from '../sender/standing.ts';
import type { LoggedMessage, MessageQuery } from './schemas.ts';

export async function listMessages(
  context: Context,
  actor: Actor,
  query: MessageQuery,
): Promise<{ total: number; items: LoggedMessage[] }> {
  const { db } = context;
  const { id, event_id, batch_id, guest_id, kind, status, q } = query;
  authorize(actor, 'mail.view', event_id);
  const eventIds = event_id ? [event_id] : eventsInReach(actor);
  let matches = db
    .selectFrom('message_job')
    .where(eventIds ? isAboutEvents(eventIds) : sql<boolean>`true`)
    .where(sql<boolean>`(${isOfLiveEvent('message_job.event_id')} or is_for_wedding and exists (
      select from message_guest join guest on guest.id = guest_id
      where job_id = message_job.id and ${guestInScope(event_id, actor)}
    ))`)
    .where((eb) => eb.and({ id, batch_id, kind, status }));
  if (guest_id || q) {
    const theirJobs = db
      .selectFrom('guest')
      .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
      .innerJoin('message_guest', 'message_guest.guest_id', 'guest.id')
      .select('job_id')
      .where((eb) => eb.and({ 'guest.id': guest_id }))
      .where(guestInScope(event_id, actor))
      .where(matchesFilters({ q, event_id }));
    matches = matches.where('id', 'in', theirJobs);
  }

  const { limit, offset } = pageOf(query);
  const page = matches
    .select(['id', 'event_id', 'batch_id', 'kind', 'status', 'reason', 'priority'])
    .select(['rehearsal', 'attempts', 'unknown_outcomes', 'created_at', 'run_at', 'finished_at'])
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .limit(limit)
    .offset(offset);
  const [{ total }, rows, holdOf] = await Promise.all([
    matches.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow(),
    db
      .selectFrom(page.as('job'))
      .selectAll('job')
      .select(guestsOfJob('job.id', guestInScope(event_id, actor)).as('guests'))
      .orderBy('job.created_at', 'desc')
      .orderBy('job.id')
      .execute(),
    readHolds(context),
  ]);
  const items = rows.map(({ priority, guests, ...row }) => ({
    ...row,
    // A mail about several events is listed under the first that the actor is looking at.
    event_id:
      guests[0]?.event_id ??
      (eventIds?.includes(row.event_id) === false ? (eventIds[0] ?? '') : row.event_id),
    event_ids: guests.map((guest) => guest.event_id),
    guest_id: guests[0]?.id ?? null,
    household_id: guests[0]?.household_id ?? null,
    guest_name: guests[0]?.name ?? null,
    reason:
      row.reason ??
      (row.status === 'queued' ? (holdOf({ ...row, priority })?.reason ?? null) : null),
    created_at: row.created_at.toISOString(),
    run_at: row.run_at.toISOString(),
    finished_at: row.finished_at?.toISOString() ?? null,
  }));
  return { total, items };
}
