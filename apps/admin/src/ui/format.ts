export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** "1 guest", "1,500 guests" */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** When something was logged, on the wedding's clocks. */
export function formatMoment(instant: string, timeZone: string): string {
  return new Date(instant).toLocaleString('en-GB', {
    timeZone,
    dateStyle: 'medium',
    timeStyle: 'short',
  });
}

/** Options for a select, from labels keyed by value. */
export function optionsOf(labels: Record<string, string>): { value: string; label: string }[] {
  return Object.entries(labels).map(([value, label]) => ({ value, label }));
}

/** "14 Feb" */
export function formatDay(instant: string | number, timeZone: string): string {
  return new Date(instant).toLocaleDateString('en-GB', {
    timeZone,
    day: 'numeric',
    month: 'short',
  });
}
