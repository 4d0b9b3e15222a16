// What files have said of a household, and what imports then wrote. A value that is not the one an
// import last wrote was set by hand.

import { settleSeats } from '@dawat/domain';
import type { GuestRow } from '@dawat/guest-files';
import { isSame, keysOf, type Values } from './values.ts';

/** A file's row, as it is remembered. */
export interface Said {
  cells: NonNullable<GuestRow['guest']>;
  /** By id, with any seats that the tick gave. */
  events: Record<string, number | null>;
  relative_id?: string;
  /** From its Dawat ID. */
  export_id?: string;
  seal?: string;
}

/** One import's dealings with one household. */
export interface ImportRecord {
  import_id: string | null;
  /** Shared by a file and its revisions. Without one, `said` holds details since corrected by hand. */
  file_id: string | null;
  /** The household that these rows were, before it was merged into this one. */
  merged_from: string | null;
  said: Said[];
  /** `null` if the import made the household. */
  old_values: Values | null;
  new_values: Values;
}

export function writtenBy(records: ImportRecord[]): Values {
  return Object.assign({}, ...records.map(({ new_values }) => new_values));
}

/** Whether anything but an import has changed a household that an import made. */
export function isEditedSince(records: ImportRecord[], values: Values): boolean {
  const written: Values = {};
  const differs = (other: Values, keys = keysOf(other)): boolean =>
    keys.some((key) => !key.includes(':') && !isSame(other[key], written[key]));
  for (const { old_values, new_values } of records) {
    if (old_values && differs(old_values)) return true;
    Object.assign(written, new_values);
  }
  return differs(values, keysOf({ ...written, ...values }));
}

export function eventsOf(said: Said): string[] {
  return Object.keys(said.events);
}

/** Whether one row could be a revision of the other: for the same event, and not another relative's. */
export function isSameList(one: Said, other: Said): boolean {
  if (one.relative_id && other.relative_id && one.relative_id !== other.relative_id) return false;
  const events = eventsOf(one);
  return (
    events.length === 0 || events.some((id) => id in other.events) || eventsOf(other).length === 0
  );
}

/** What a row asks for. "Family" with no number means the seats that the household has. */
export function valuesOf({ cells, events }: Said, current: Values): Values {
  const { invitation_type, max_party_size, children, ...details } = cells;
  const values: Values = details;
  for (const [id, ticked] of Object.entries(events)) {
    if (ticked) values[`seats:${id}`] = settleSeats({ max_party_size: ticked });
    else if (invitation_type || max_party_size)
      values[`seats:${id}`] = settleSeats(cells, current[`seats:${id}`]);
    if (children || (children === 0 && current[`children:${id}`]))
      values[`children:${id}`] = children || null;
  }
  return values;
}
