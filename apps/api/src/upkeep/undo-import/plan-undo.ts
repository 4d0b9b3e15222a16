import type { Seats, StayReason } from '@dawat/domain';
import { type KnownHousehold, placeAt } from '../../guests/imports/known-households.ts';
import { eventsOf, isEditedSince, writtenBy } from '../../guests/imports/memory.ts';
import {
  eventOf,
  isSame,
  type Key,
  keysOf,
  pick,
  type Values,
} from '../../guests/imports/values.ts';
import type { GuestOfImport } from './queries.ts';

type StoredRecord = KnownHousehold['records'][number];

export interface Undoing {
  importId: string;
  /** Whether the actor may undo what was done at this event, or at none. */
  mayUndo(eventId?: string): boolean;
  /** Those that the import created in the actor's events, by id. */
  guests: Map<string, GuestOfImport>;
  /** Guests who have answered since. */
  answered: Set<string>;
}

export interface UndoPlan {
  household: KnownHousehold;
  guests: GuestOfImport[];
  isRemoved: boolean;
  /** What is put back. */
  values: Values;
  /** How many of the import's changes stay, since they were edited or answered. */
  kept: number;
  /** The household's memory afterwards. */
  records: StoredRecord[];
}

/** Takes back what an import did to a household, except what has been edited or answered since. */
export function planUndo(household: KnownHousehold, undoing: Undoing): UndoPlan {
  const { importId, mayUndo } = undoing;
  const isOwn = ({ import_id }: StoredRecord): boolean => import_id === importId;
  const own = household.records.filter(isOwn);
  const events = own.flatMap(({ said }) => said.flatMap(eventsOf));
  // The details are shared, so they go back only with the whole import.
  const isWhole = events.length > 0 ? events.every(mayUndo) : mayUndo();
  const isMade = own.some(({ old_values }) => !old_values);
  const reason = isMade ? reasonToKeep(household) : null;

  const written = writtenBy(household.records);
  const guests = household.places.flatMap(({ id, event_id }) => {
    const guest = undoing.guests.get(id);
    const keys: Key[] = [`seats:${event_id}`, `children:${event_id}`];
    const isEdited = keys.some((key) => !isSame(household.values[key], written[key]));
    return guest ? { ...guest, stays: guest.stays ?? reason ?? (isEdited ? 'edited' : null) } : [];
  });
  const left = new Set(guests.filter(({ stays }) => !stays).map(({ event_id }) => event_id));
  const places = household.places.filter(({ event_id }) => !left.has(event_id));
  const isRemoved = isMade && isWhole && !reason && !household.isDeleted && places.length === 0;

  let records = household.records.map((record) => without(record, (id) => left.has(id)));
  const values: Values = {};
  let kept = 0;
  for (const record of records.filter(isOwn).reverse()) {
    const isJoined = (id?: string): boolean =>
      places.some(({ event_id, import_id }) => event_id === id && import_id === importId);
    const isUndone = (key: Key): boolean =>
      eventOf(key) ? mayUndo(eventOf(key)) && !isJoined(eventOf(key)) : isWhole;
    const old = record.old_values;
    const keys = old ? keysOf(old).filter(isUndone) : [];
    for (const key of keys) {
      const later = records.slice(records.indexOf(record) + 1);
      const next = later.find(({ new_values }) => key in new_values);
      const back = pick(old ?? {}, [key]);
      // A later import's undoing then goes all the way back.
      if (next && isSame(next.old_values?.[key], record.new_values[key]))
        next.old_values = { ...next.old_values, ...back };
      else if (isAsLeft(household, key, record, undoing)) Object.assign(values, back);
      else kept += 1;
    }
    const rest = forget(record, keys, (id) => mayUndo(id) && !isJoined(id), isWhole && !!old);
    // Whichever import brought the household to its last list now answers for it.
    if (!old && isWhole && !reason && places.every(({ import_id }) => import_id !== importId))
      rest.import_id = places[0]?.import_id ?? null;
    const isSpent = old && rest.said.length === 0 && keysOf(rest.new_values).length === 0;
    records = records.flatMap((one) => (one !== record ? one : isSpent ? [] : rest));
  }
  return { household, guests, isRemoved, values, kept, records };
}

function reasonToKeep({ records, values }: KnownHousehold): StayReason | null {
  if (records.some(({ merged_from }) => merged_from)) return 'merged';
  return isEditedSince(records, values) ? 'edited' : null;
}

function isAsLeft(
  household: KnownHousehold,
  key: Key,
  { old_values, new_values }: StoredRecord,
  { answered }: Undoing,
): boolean {
  if (!isSame(household.values[key], new_values[key])) return false;
  const place = placeAt(household, eventOf(key));
  if (!place || !key.startsWith('seats:')) return true;
  const seats = old_values?.[key] as Seats | null;
  return !!seats && !answered.has(place.id) && (place.party_size ?? 0) <= seats.max_party_size;
}

/** Less the seats at events whose lists the household leaves, or a file could not bring it back. */
function without(record: StoredRecord, isLeft: (eventId: string) => boolean): StoredRecord {
  const keys = keysOf(record.new_values).filter((key) => isLeft(eventOf(key) ?? ''));
  return forget(record, keys, () => false, false);
}

/** Less these changes, and less what its rows said for these events. */
function forget(
  record: StoredRecord,
  keys: Key[],
  isForgotten: (eventId: string) => boolean,
  dropsEmptyRows: boolean,
): StoredRecord {
  const rest = (values: Values): Values =>
    pick(
      values,
      keysOf(values).filter((key) => !keys.includes(key)),
    );
  const said = record.said.flatMap((row) => {
    const events = Object.entries(row.events).filter(([id]) => !isForgotten(id));
    return dropsEmptyRows && events.length === 0
      ? []
      : { ...row, events: Object.fromEntries(events) };
  });
  const old_values = record.old_values && rest(record.old_values);
  return { ...record, said, old_values, new_values: rest(record.new_values) };
}
