import type { Effect } from './undo.ts';
import type { Report } from './upload.ts';

/** A row that is ticked for three events is three guests. */
export function countGuests(report: Report, outcome: 'created' | 'updated' | 'unchanged'): number {
  if (report.events.length === 0) return report[outcome];
  return report.events.reduce((sum, event) => sum + event[outcome], 0);
}

export function effectOf({ events, households }: Report): Effect {
  const guests = events.reduce((sum, { created }) => sum + created, 0);
  return { guests, households: households.created, updated: households.updated };
}
