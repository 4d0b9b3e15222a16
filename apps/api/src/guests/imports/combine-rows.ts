import { LIMITS } from '@dawat/domain';
import type { RowProblem, StatedGuest } from '@dawat/guest-files';
import type { Match } from './match-guests.ts';

const CONTACTS = ['phone', 'email'] as const;
const SINGLE_VALUED = [
  ...CONTACTS,
  'postal_address',
  'preferred_locale',
  'max_party_size',
  'known_as',
] as const;

/** What a guest's rows say together. The first value of each field wins, and a clash is reported. */
export function combineRows({ rows, known, isAmbiguous }: Match): {
  stated: StatedGuest;
  problems: RowProblem[];
} {
  const { name: _name, ...stated }: StatedGuest = Object.assign(
    {},
    ...rows.map(({ guest }) => guest).reverse(),
  );
  if (stated.invitation_type === 'single') stated.max_party_size &&= 1;

  for (const field of CONTACTS) {
    // A contact by which one of the rows was recognised stays, or that row would be new next time.
    const recognised = [known?.imported_values?.[field], known?.[field]].find(
      (value) => value && rows.some(({ guest }) => guest[field] === value),
    );
    if (recognised) stated[field] = recognised;
    // Which of the namesakes a new contact belongs to is not ours to guess.
    if (isAmbiguous) delete stated[field];
  }

  const problems: RowProblem[] = [];
  for (const { row, guest } of rows) {
    if (guest.tags) stated.tags = addTags(stated.tags ?? [], guest.tags);
    if (guest.note) {
      stated.note = addToNote(stated.note ?? null, guest.note.split('\n')) ?? undefined;
    }
    for (const field of SINGLE_VALUED) {
      const used = stated[field] ?? known?.[field];
      if (guest[field] === undefined || guest[field] === used) continue;
      const message = isAmbiguous
        ? 'Several guests on the list fit this row, so this value is not used.'
        : 'Another row is the same guest and says otherwise, so this value is not used.';
      problems.push({ row, field, value: String(guest[field]), message });
    }
  }
  return { stated, problems };
}

export function addTags(tags: string[], more: string[]): string[] {
  return [...new Set([...tags, ...more])].slice(0, LIMITS.tagsPerGuest);
}

/** Adds the lines that the note lacks and has room for. */
export function addToNote(note: string | null, lines: string[]): string | null {
  const held = new Set(note?.split('\n'));
  return lines.reduce((text, line) => {
    const longer = text ? `${text}\n${line}` : line;
    return held.has(line) || !line.trim() || longer.length > LIMITS.paragraph ? text : longer;
  }, note);
}
