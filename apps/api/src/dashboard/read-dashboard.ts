import { type Actor, needsHosts } from '@dawat/domain';
import { countNotYetTold } from '../changes/queries.ts';
import type { Context } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { matchesFilters } from '../guests/filters.ts';
import { countGuests } from '../guests/queries.ts';
import { findPause } from '../sender/standing.ts';
import { requireWedding } from '../wedding/queries.ts';
import { countByDay } from './days.ts';
import { countHeads } from './head-count.ts';
import { listAnswerTimes, measureProgress } from './queries.ts';
import type { Dashboard } from './schemas.ts';

export async function readDashboard(
  context: Context,
  actor: Actor,
  eventId: string,
): Promise<Dashboard> {
  const { db } = context;
  const event = await requireEvent(db, actor, 'event.view', eventId);
  const [shares, head_count, answers, bounced, not_yet_told, pause, wedding] = await Promise.all([
    measureProgress(db, event.id),
    countHeads(db, event.id),
    listAnswerTimes(db, event.id),
    countGuests(db, matchesFilters({ event_id: event.id, exclusion: 'hard_bounce' })),
    countNotYetTold(db, event.id),
    findPause(context),
    requireWedding(db),
  ]);
  return {
    ...shares,
    head_count,
    capacity: event.capacity,
    days: countByDay(answers, event.time_zone ?? wedding.time_zone),
    attention: {
      bounced,
      not_yet_told,
      needs_hosts: needsHosts(event),
      is_sender_paused: pause !== null,
    },
  };
}
