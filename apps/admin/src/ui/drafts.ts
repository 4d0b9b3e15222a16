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

export function keysOf<Fields extends object>(fields: Fields): (keyof Fields)[] {
  return Object.keys(fields) as (keyof Fields)[];
}

/** Only what was edited, so that a save never rewrites a field that nobody touched. */
export function editedFields<Fields extends object>(
  before: Fields,
  after: Fields,
): Partial<Fields> {
  const isEdited = (name: keyof Fields): boolean =>
    JSON.stringify(before[name]) !== JSON.stringify(after[name]);
  const entries = keysOf(after)
    .filter(isEdited)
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
