import type { Greetings, InvitationType, Locale } from '@dawat/domain';

/** Fields as a form holds them: an absent text is an empty one. */
export type Draft<Fields> = {
  [Name in keyof Fields]: string | null extends Fields[Name] ? string : Fields[Name];
};

/** The named fields of `source`, ready for a form. */
export function toDraft<Source, Name extends keyof Source>(
  source: Source,
  names: readonly Name[],
): Draft<Pick<Source, Name>> {
  const entries = names.map((name) => [name, source[name] ?? '']);
  return Object.fromEntries(entries);
}

export function pick<Source, Name extends keyof Source>(
  source: Source,
  names: readonly Name[],
): Pick<Source, Name> {
  return Object.fromEntries(names.map((name) => [name, source[name]])) as Pick<Source, Name>;
}

/** Whether two values of a draft are equal, whatever the order of their fields. */
export function isAlike(one: unknown, other: unknown): boolean {
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return one === other;
  return keysOf({ ...one, ...other }).every((name) => isAlike(one[name], other[name]));
}

export function keysOf<Fields extends object>(fields: Fields): (keyof Fields)[] {
  return Object.keys(fields) as (keyof Fields)[];
}

/** Only what was edited, so that a save never rewrites a field that nobody touched. */
export function editedFields<Fields extends object>(
  before: Fields,
  after: Fields,
): Partial<Fields> {
  const entries = keysOf(after)
    .filter((name) => !isAlike(before[name], after[name]))
    .map((name) => [name, after[name]]);
  return Object.fromEntries(entries);
}

export function toGreetingsDraft({
  en,
  bn,
}: Greetings): Record<Locale, Record<InvitationType, string>> {
  const blank = { single: '', family: '' };
  return { en: { ...blank, ...en }, bn: { ...blank, ...bn } };
}
