const COLUMNS = {
  missed: 'Guests missed',
  doubles: 'Doubles',
  unexplained: 'Doubles that were not on the wire',
  unmarked: 'Doubles not marked in the log',
  busiestSecond: 'Starts in the busiest second',
  takeoverSeconds: 'Slowest takeover, seconds',
  seconds: 'Whole batch, seconds',
};

/** The verdicts of many seeds, as a Markdown table for `docs/faults.md`. */
export function summarise(verdicts) {
  const rows = Object.entries(COLUMNS).map(([figure, label]) => {
    const values = verdicts.map((verdict) => verdict[figure]).sort((a, b) => a - b);
    const spread = [values[0], values[values.length >> 1], values.at(-1)];
    return [label, ...spread.map((value) => Number(value.toFixed(1)))];
  });
  const passed = verdicts.filter(({ broken }) => broken.length === 0).length;
  const head = [`Per seed (${passed} of ${verdicts.length} passed)`, 'Least', 'Median', 'Most'];
  return [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
}
