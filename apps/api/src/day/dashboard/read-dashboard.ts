import { type Actor, inZone, needsHosts } from '@dawat/domain';
import type { Context } from '../../core/context.ts';
import { matchesFilters } from '../../guests/filters.ts';
import { countGuests } from '../../guests/queries.ts';
import { countNotYetTold } from '../../guests/standing.ts';
import { findPause } from '../../messages/sender/standing.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { requireWedding } from '../../wedding/queries.ts';
import { countHeads } from './head-count.ts';
import { listAnswerTimes, measureProgress, type TimedAnswer } from './queries.ts';
import type { Dashboard, Day } from './schemas.ts';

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

/** Counts answers, given earliest first, by day. Not in SQL: PostgreSQL names zones differently. */
function countByDay(answers: TimedAnswer[], timeZone: string): Day[] {
  const days: Day[] = [];
  let day: Day | undefined;
  let endMs = 0;
  for (const { at_ms, is_accepted } of answers) {
    if (!day || at_ms >= endMs) {
      day = emptyDay(new Date(at_ms), timeZone);
      endMs = Date.parse(day.answered_before);
      days.push(day);
    }
    day.answered += 1;
    if (is_accepted) day.accepted += 1;
  }
  return days;
}

function emptyDay(instant: Date, timeZone: string): Day {
  const date = inZone(instant, timeZone).toPlainDate();
  const startOf = (day: typeof date): string =>
    new Date(day.toZonedDateTime(timeZone).epochMilliseconds).toISOString();
  return {
    date: date.toString(),
    answered_from: startOf(date),
    answered_before: startOf(date.add({ days: 1 })),
    answered: 0,
    accepted: 0,
  };
}
