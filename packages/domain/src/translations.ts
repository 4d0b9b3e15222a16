import { valueAt, withValue } from './fields.ts';
import { cleanLine } from './text.ts';

/**
 * A field that says again what others say: in Bangla, or as a map link. It holds only what was
 * written for their present values, so whoever reads it needs no check. Names are dotted paths.
 */
export interface Translation {
  field: string;
  of: string[];
  /** For a field that is not simply set, and is not `null` when blank. */
  write?: <Fields extends object>(fields: Fields, text: string | null) => Fields;
}

/** What a translation held before its originals changed. Guests never see it. */
export interface EarlierText {
  text: string;
  /** The originals' values at the time. Empty if they are not known. */
  written_for: (string | null)[];
}

/** By field, oldest first. */
export type EarlierTexts = Record<string, EarlierText[]>;

export interface Translated {
  earlier_texts: EarlierTexts;
}

const EARLIER_TEXTS_PER_FIELD = 10;

/**
 * Completes checked `changes`. A translation that was written for other originals is set aside,
 * unless it is named as `stillRight`, and one that was written for the new originals comes back.
 */
export function settleTranslations<Changes extends object>(
  translations: Translation[],
  stored: Translated,
  changes: Changes,
  stillRight: string[] = [],
): Changes & Translated {
  let settled = { ...changes, earlier_texts: {} as EarlierTexts };
  for (const translation of translations) {
    const { field, write } = translation;
    const { text, earlier } = settle(translation, stored, changes, stillRight.includes(field));
    if (text !== textAt({ ...stored, ...settled }, field)) {
      settled = write ? write(settled, text) : withValue(settled, field, text);
    }
    if (earlier.length > 0) settled.earlier_texts[field] = earlier.slice(-EARLIER_TEXTS_PER_FIELD);
  }
  return settled;
}

function settle(
  { field, of }: Translation,
  stored: Translated,
  changes: object,
  isStillRight: boolean,
): { text: string | null; earlier: EarlierText[] } {
  const edited = { ...stored, ...changes };
  const [oldText, sent] = [textAt(stored, field), textAt(edited, field)];
  const was = of.map((path) => textAt(stored, path));
  const now = of.map((path) => textAt(edited, path));

  const known = [...(stored.earlier_texts[field] ?? [])];
  if (oldText !== null) known.push({ text: oldText, written_for: was });
  const isForNow = ({ written_for }: EarlierText): boolean =>
    written_for.length === now.length && written_for.every((one, at) => isSameText(one, now[at]));
  const earlier = known.filter((one) => !isForNow(one));

  // A request that repeats the whole record, or is itself repeated, vouches for nothing in it.
  const namesOriginal = of.some((path) => valueAt(changes, path) !== undefined);
  const isRepeated = namesOriginal && earlier.some(({ text }) => text === sent);
  if (isStillRight || (sent !== oldText && !isRepeated)) return { text: sent, earlier };

  const holds = oldText !== null && stillHolds(was, now);
  return { text: holds ? oldText : (known.findLast(isForNow)?.text ?? null), earlier };
}

/** Whether what was written for these originals fits the present ones. Filling in a blank spoils nothing. */
export function stillHolds(was: (string | null)[], now: (string | null)[]): boolean {
  return was.every((one, at) => one === null || isSameText(one, now[at]));
}

export function textAt(fields: object, path: string): string | null {
  return (valueAt(fields, path) as string | null | undefined) || null;
}

/** Capitals and spacing change no meaning. */
export function isSameText(one: string | null, other?: string | null): boolean {
  return cleanLine(one ?? '').toLowerCase() === cleanLine(other ?? '').toLowerCase();
}
