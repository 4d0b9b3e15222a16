import { inZone } from '@dawat/domain';
import type { TimedAnswer } from './queries.ts';
import type { Day } from './schemas.ts';

/** Counts answers, given earliest first, by day. Not in SQL: PostgreSQL names zones differently. */
export function countByDay(answers: TimedAnswer[], timeZone: string): Day[] {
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
