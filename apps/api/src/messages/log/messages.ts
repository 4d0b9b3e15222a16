import { type Actor, authorize } from '@dawat/domain';
import type { Context } from '../../core/context.ts';
import { pageOf } from '../../core/paging.ts';
import { inReach, isOfLiveEvent } from '../../core/reach.ts';
import { matchesFilters } from '../../guests/filters.ts';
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
  let matches = db
    .selectFrom('message_job')
    .where(inReach(actor, 'message_job.event_id'))
    .where(isOfLiveEvent('message_job.event_id'))
    .where((eb) => eb.and({ id, event_id, batch_id, kind, status }));
  if (guest_id || q) {
    const theirInvitations = db
      .selectFrom('guest')
      .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
      .select('invitation.id')
      .where((eb) => eb.and({ guest_id }))
      .where(matchesFilters({ q, event_id }));
    matches = matches.where('invitation_id', 'in', theirInvitations);
  }

  const { limit, offset } = pageOf(query);
  const page = matches
    .select(['id', 'event_id', 'batch_id', 'invitation_id', 'kind', 'status', 'reason', 'priority'])
    .select(['rehearsal', 'attempts', 'unknown_outcomes', 'created_at', 'run_at', 'finished_at'])
    .orderBy('created_at', 'desc')
    .orderBy('id')
    .limit(limit)
    .offset(offset);
  const [{ total }, rows, holdOf] = await Promise.all([
    matches.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow(),
    db
      .selectFrom(page.as('job'))
      .leftJoin('invitation', 'invitation.id', 'job.invitation_id')
      .leftJoin('guest', 'guest.id', 'invitation.guest_id')
      .selectAll('job')
      .select(['guest.id as guest_id', 'guest.name as guest_name'])
      .orderBy('job.created_at', 'desc')
      .orderBy('job.id')
      .execute(),
    readHolds(context),
  ]);
  const items = rows.map(({ priority, ...row }) => ({
    ...row,
    reason:
      row.reason ??
      (row.status === 'queued' ? (holdOf({ ...row, priority })?.reason ?? null) : null),
    created_at: row.created_at.toISOString(),
    run_at: row.run_at.toISOString(),
    finished_at: row.finished_at?.toISOString() ?? null,
  }));
  return { total, items };
}
