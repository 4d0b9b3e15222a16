import { type Actor, inZone, needsHosts } from '@dawat/domain';
import type { Context } from '../../core/context.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { requireWedding } from '../../wedding/queries.ts';
import { listSteps } from '../home/steps.ts';
import { survey } from '../home/survey.ts';
import { countHouseholds } from '../home/tally.ts';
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
  const [shares, head_count, answers, standing, wedding] = await Promise.all([
    measureProgress(db, event.id),
    countHeads(db, event.id),
    listAnswerTimes(db, event.id),
    survey(context, actor, [event]),
    requireWedding(db),
  ]);
  const { groups = [], not_yet_told = 0 } = standing.events[0] ?? {};
  return {
    ...shares,
    head_count,
    capacity: event.capacity,
    days: countByDay(answers, event.time_zone ?? wedding.time_zone),
    attention: {
      bounced: countHouseholds(groups.filter(({ has_bounced }) => has_bounced)),
      not_yet_told,
      needs_hosts: needsHosts(event),
      is_sender_paused: standing.isSenderPaused,
    },
    steps: listSteps(standing),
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
