import { isDeepStrictEqual } from 'node:util';
import type { Member, Seats } from '@dawat/domain';
import type { RowProblem } from '@dawat/guest-files';
import type { HouseholdFields } from '../households/write-households.ts';

/** All that an import can set on a household, with its seats at each event. An empty value is absent. */
export interface Values extends Partial<Omit<HouseholdFields, 'owner_note'>> {
  members?: Member[];
  [seatsAt: `seats:${string}`]: Seats | undefined;
  [childrenAt: `children:${string}`]: number | null | undefined;
}

export type Key = keyof Values;
export type Value = Values[Key];

export function keysOf(values: Values): Key[] {
  return Object.keys(values) as Key[];
}

/** Of a key that belongs to one event. */
export function eventOf(key: Key): string | undefined {
  return key.split(':')[1];
}

/** As the API names it. */
export function fieldOf(key: Key): RowProblem['field'] {
  const field = key.startsWith('seats:') ? 'max_party_size' : key.replace(/:.*/, '');
  return field as RowProblem['field'];
}

/** What was empty is stored as `null`. */
export function isSame(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || one === null) return (one ?? undefined) === (other ?? undefined);
  return isDeepStrictEqual(one, other);
}

export function withoutEmpty(values: Values): Values {
  const filled: Record<string, Value> = {};
  for (const key of keysOf(values)) {
    const value = values[key];
    if (Array.isArray(value) ? value.length > 0 : value) filled[key] = value;
  }
  return filled as Values;
}

export function pick(values: Values, keys: Key[]): Values {
  return Object.fromEntries(keys.map((key) => [key, values[key] ?? null])) as Values;
}

const WORDS: Partial<Record<Key, Record<string, string>>> = {
  preferred_locale: { en: 'English', bn: 'Bangla' },
  side: { bride: "Bride's", groom: "Groom's", both: 'Both' },
};

export function describe(key: Key, value: Value): string | null {
  if (!value) return null;
  if (typeof value !== 'object') return WORDS[key]?.[value] ?? String(value);
  if (!Array.isArray(value)) return String(value.max_party_size);
  return value.map((item) => (typeof item === 'string' ? item : item.name)).join(', ');
}
