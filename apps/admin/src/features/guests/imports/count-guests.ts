import type { Report } from './upload.ts';

/** A row that is ticked for three events is three guests. */
export function countGuests(report: Report, outcome: 'created' | 'updated' | 'unchanged'): number {
  return report.events.reduce((sum, event) => sum + event[outcome], 0);
}
