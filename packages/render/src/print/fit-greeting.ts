const SCALES = [1, 0.9, 0.8, 0.7, 0.62, 0.55];
/** The time and place shrink with the greeting, but stop while they are still easy to read. */
const LEAST_FOR_DETAILS = 0.7;

// A card's room under a one-line name, at full size and in the widest theme.
const LETTERS_IN_ROW = 50;
const ROWS = 12.5;
/** The date, "Invited By" and the gaps. */
const FIXED_ROWS = 3;
const LONG_NAME = { letters: 25, rows: 1.5 };

/** The largest type at which a card holds its greeting, line for line, if it can at all. */
export function fitGreeting(
  greeting: string,
  name: string,
  details: string[],
): { greetingScale: number; detailsScale: number } | undefined {
  const room = ROWS - (name.length > LONG_NAME.letters ? LONG_NAME.rows : 0);
  return SCALES.map((greetingScale) => ({
    greetingScale,
    detailsScale: Math.max(greetingScale, LEAST_FOR_DETAILS),
  })).find(
    ({ greetingScale, detailsScale }) =>
      heightOf(greeting.split('\n'), greetingScale) +
        heightOf(details, detailsScale) +
        FIXED_ROWS * detailsScale <=
      room,
  );
}

function heightOf(lines: string[], scale: number): number {
  const rows = lines.map((line) => Math.ceil((line.length * scale) / LETTERS_IN_ROW) || 1);
  return rows.reduce((sum, count) => sum + count, 0) * scale;
}
