import type { Cell } from '../row-reader.ts';
import { fold } from '../words.ts';

const WHOLE = /mailing|full|formatted|complete|postal address/i;
const STREET = /street|address\W*(line\W*)?1$/i;

/** One address from its columns. Where the whole stands beside its parts, nothing is said twice. */
export function joinAddress(cells: Cell[]): string {
  const headed = (pattern: RegExp): Cell[] =>
    cells.filter(({ column }) => pattern.test(column.heading ?? ''));
  const [street] = headed(STREET);
  const whole = headed(WHOLE).find((cell) => !headed(STREET).includes(cell));
  if (whole && street && whole.text.length > street.text.length) return whole.text;

  const texts = [...new Set(cells.map(({ text }) => text))];
  const longest = texts.reduce((one, other) => (other.length > one.length ? other : one));
  const within = texts.filter(
    (text) => text !== longest && wordsOf(longest).includes(wordsOf(text)),
  );
  // The city of "12 Dhaka Road" is not yet given, and that of "Road 2, Dhaka 1205" is.
  const lines = longest.split(/[,\n]/).map(lettersOf);
  const repeated = within.filter((text) => within.length > 1 || lines.includes(lettersOf(text)));
  return texts.filter((text) => !repeated.includes(text)).join(', ');
}

function wordsOf(text: string): string {
  return ` ${text
    .split(/[\s,-]+/)
    .map(fold)
    .join(' ')} `;
}

function lettersOf(text: string): string {
  return fold(text).replace(/\d/g, '');
}
