import { hasBanglaLetters, type RowOutcome, type Seats, settleSeats } from '@dawat/domain';
import { indexBy } from '../../core/lists.ts';
import { contactsOf } from '../households/identity.ts';
import { type KnownHousehold, placeAt } from './known-households.ts';
import { type Line, rowsOf } from './matching/entries.ts';
import { eventsOf, valuesOf } from './memory.ts';
import { formerIdentity, type NewRecord } from './memory-queries.ts';
import type { ImportDefaults, ReportRow } from './schemas.ts';
import { addTags, Settler, type Settling, wasExported } from './settle-values.ts';
import { describe, eventOf, fieldOf, isSame, type Key, pick, type Values } from './values.ts';

export interface PlannedRow extends Omit<ReportRow, 'key'> {
  /** What it does at each of its events. */
  outcomes: Record<string, RowOutcome>;
}

export interface HouseholdPlan {
  household: KnownHousehold;
  isNew: boolean;
  /** The values that it gets, those of new places included. */
  changes: Values;
  /** The events whose lists it joins. */
  joins: string[];
  records: NewRecord[];
  rows: PlannedRow[];
}

/** What a household's lines do to it. */
export function planHousehold(
  household: KnownHousehold,
  all: Line[],
  defaults: ImportDefaults,
  settling: Settling,
): HouseholdPlan {
  const settler = new Settler(household, settling);
  const isNew = !household.values.name;
  const isDeletedFrom = (eventId: string): boolean =>
    !placeAt(household, eventId) &&
    (`seats:${eventId}` in settler.written ||
      household.places.some(({ event_id }) => event_id === eventId));

  const liveEventsOf = ({ said }: Line): string[] =>
    eventsOf(said).filter((id) => !isDeletedFrom(id));
  const isGone = (line: Line): boolean =>
    household.isDeleted || (eventsOf(line.said).length > 0 && liveEventsOf(line).length === 0);
  for (const { row, said } of all) {
    const titles = eventsOf(said).filter(isDeletedFrom).map(settling.titleOf);
    if (!household.isDeleted && titles.length === 0) continue;
    const from = household.isDeleted ? '' : ` from ${titles.join(' and ')}`;
    const message = `This guest was deleted${from}, and stays deleted. To have them again, add them under Guests.`;
    settling.problems.push({ row, field: 'name', value: null, message });
  }
  const rows: PlannedRow[] = all
    .filter(isGone)
    .map((line) => ({ ...leftOut(line, defaults), is_deleted: true }));

  const lines = all.filter((line) => !isGone(line));
  settler.settle(lines.map((line) => [line, askedBy(line, liveEventsOf(line), household)]));
  const firstAt = new Map([...indexBy(lines, liveEventsOf)].map(([id, [line]]) => [id, line]));
  const joins = [...firstAt.keys()].filter((id) => !placeAt(household, id));
  const [first] = lines;
  if (first) {
    for (const id of joins) {
      const value = settler.values[`seats:${id}`] ?? seatsFor(settler.values, defaults);
      settler.set(`seats:${id}`, { line: firstAt.get(id) ?? first, value });
    }
    if (isNew) fillIn(settler, first, defaults);
    // Once only, so that an old file undoes no reassignment.
    if (!household.values.inviter_id && !settler.written.inviter_id)
      settler.set('inviter_id', { line: first, value: defaults.inviter_id });
  }

  const { values, givers } = settler;
  const changed = [...givers.keys()];
  const given = indexBy(isNew ? [] : changed, (key) =>
    joins.includes(eventOf(key) ?? '') ? [] : [givers.get(key)],
  );
  for (const line of lines) {
    const events = liveEventsOf(line);
    const own = given.get(line) ?? [];
    const outcomeAt = (id?: string): RowOutcome => {
      if (id ? joins.includes(id) && firstAt.get(id) === line : isNew && line === first)
        return 'created';
      return own.some((key) => [id, undefined].includes(eventOf(key))) ? 'updated' : 'unchanged';
    };
    const outcomes = Object.fromEntries(events.map((id) => [id, outcomeAt(id)]));
    const isCreated = [outcomeAt(), ...Object.values(outcomes)].includes('created');
    const earlier = events.length > 0 ? events.map((id) => firstAt.get(id)) : [first];
    rows.push({
      row: line.row,
      outcome: isCreated ? 'created' : own.length > 0 ? 'updated' : 'unchanged',
      outcomes,
      ...changesIn(own, household.values, values),
      same_as_row: earlier.includes(line) ? undefined : earlier[0]?.row,
      guest: guestOf(values, events[0], line),
    });
    if (events.length === 0 && hasNewSeats(line, household)) {
      const value = String(line.said.cells.max_party_size);
      const message = 'This row is for no event, so the household keeps the seats that it has.';
      settling.problems.push({ row: line.row, field: 'max_party_size', value, message });
    }
    if (line.correctedName && line.correctedName !== values.name) {
      const message = 'This guest is on the list and keeps their name. Change it there.';
      settling.problems.push({ row: line.row, field: 'name', value: line.correctedName, message });
    }
  }
  const dropped = first ? droppedEvents(all, household, settling).map(settling.titleOf) : [];
  if (first && dropped.length > 0) {
    const message = `The file no longer has them at ${dropped.join(' and ')}, but an import takes nobody off a list. Untick them under Guests.`;
    settling.problems.push({ row: first.row, field: 'events', value: null, message });
  }
  const changes = pick(values, changed);
  const records = recordsOf(household, lines, changes, settling.fileId);
  // A deleted guest's row may be revised again, and must still find them.
  for (const line of all.filter((one) => isGone(one) && !isKnownAs(one)))
    records.push({
      ...formerIdentity(household.id, line.said.cells),
      merged_from: line.entry?.mergedFrom ?? null,
    });
  return { household, isNew, changes, joins, records, rows };
}

/** The lists that a household is on, and that the export or an earlier version of the file had it on. */
function droppedEvents(
  lines: Line[],
  { values, records }: KnownHousehold,
  { eventIds, fileId }: Settling,
): string[] {
  const earlier = rowsOf(records.filter(({ file_id }) => file_id === fileId)).flatMap(eventsOf);
  return eventIds.filter((id) => {
    const seats = values[`seats:${id}`];
    if (!seats || lines.some(({ said }) => id in said.events)) return false;
    return earlier.includes(id) || lines.some((line) => wasExported(line, `seats:${id}`, seats));
  });
}

/** Of a household on some list: a number that neither its lists nor its earlier rows have. */
function hasNewSeats({ said }: Line, { places, records }: KnownHousehold): boolean {
  const seats = said.cells.max_party_size;
  const known = [...places, ...rowsOf(records).map(({ cells }) => cells)];
  return !!seats && places.length > 0 && known.every((one) => one.max_party_size !== seats);
}

function isKnownAs({ entry, names, said }: Line): boolean {
  const contacts = contactsOf(said.cells);
  if (!entry || !names.every((name) => entry.names.includes(name))) return false;
  return contacts.length > 0 ? contacts.every((one) => entry.contacts.includes(one)) : entry.isBare;
}

function askedBy({ said, correctedName }: Line, eventIds: string[], known: KnownHousehold): Values {
  const events = Object.fromEntries(eventIds.map((id) => [id, said.events[id] ?? null]));
  const values = valuesOf({ ...said, events }, known.values);
  if (correctedName) values.name = correctedName;
  return values;
}

/** Where the row gives none: the file's default, and enough for every member. */
function seatsFor({ members = [] }: Values, defaults: ImportDefaults): Seats {
  const seats = settleSeats(defaults);
  return members.length > seats.max_party_size
    ? settleSeats({ max_party_size: members.length })
    : seats;
}

function fillIn(settler: Settler, line: Line, defaults: ImportDefaults): void {
  const { name = '', preferred_locale, tags } = settler.values;
  settler.set('preferred_locale', { line, value: preferred_locale ?? localeFor(name, defaults) });
  if (defaults.tags?.length) settler.set('tags', { line, value: addTags(tags, defaults.tags) });
}

function localeFor(name: string, defaults: ImportDefaults): 'en' | 'bn' {
  return defaults.preferred_locale ?? (hasBanglaLetters(name) ? 'bn' : 'en');
}

function changesIn(
  keys: Key[],
  before: Values,
  after: Values,
): Pick<PlannedRow, 'changed_fields' | 'changes'> {
  const changes = keys.map((key) => ({
    field: fieldOf(key),
    event_id: eventOf(key),
    from: describe(key, before[key]),
    to: describe(key, after[key]),
  }));
  const changed_fields = [...new Set(changes.map(({ field }) => field))];
  return keys.length > 0 ? { changed_fields, changes } : { changed_fields };
}

function guestOf(values: Values, eventId: string | undefined, line: Line): PlannedRow['guest'] {
  const { name = '', phone = null, email = null, preferred_locale = 'en', side, members } = values;
  const seats: Seats = values[`seats:${eventId}`] ?? settleSeats(line.said.cells);
  const children = values[`children:${eventId}`] ?? undefined;
  return {
    name,
    phone,
    email,
    preferred_locale,
    side: side ?? undefined,
    members,
    children,
    ...seats,
  };
}

/** Shown as the file has it, since a household that was deleted may be out of the actor's reach. */
export function leftOut(line: Line, defaults: ImportDefaults): PlannedRow {
  const { cells } = line.said;
  const name = line.correctedName ?? cells.name;
  const guest = guestOf(
    { preferred_locale: localeFor(name, defaults), ...cells, name },
    undefined,
    line,
  );
  return { row: line.row, outcome: 'rejected', changed_fields: [], outcomes: {}, guest };
}

/** Nothing is added if the file only says what it said before, or what Dawat exported. */
function recordsOf(
  household: KnownHousehold,
  lines: Line[],
  changes: Values,
  file_id: string,
): NewRecord[] {
  const keys = Object.keys(changes) as Key[];
  const byOrigin = indexBy(lines, ({ entry }) => [entry?.mergedFrom ?? null]);
  if (keys.length > 0 && !byOrigin.has(null)) byOrigin.set(null, []);
  return [...byOrigin].flatMap(([merged_from, own]): NewRecord[] => {
    const said = own.map((line) => line.said);
    const entry = own[0]?.entry;
    const last = entry?.records.findLast((record) => record.file_id);
    const isChanged = keys.length > 0 && !merged_from;
    const isEcho = said.every(({ seal }) => seal);
    if (!isChanged && (isEcho || (last?.file_id === file_id && isSame(last.said, said)))) return [];
    // A new place's seats replace nothing.
    const replaced = keys.filter((key) => !eventOf(key) || placeAt(household, eventOf(key)));
    const old_values = household.values.name
      ? pick(household.values, isChanged ? replaced : [])
      : null;
    const may_be = entry?.doubts?.map((other) => other.household.id);
    const new_values = isChanged ? changes : {};
    const ids = { household_id: household.id, import_id: null, file_id, merged_from };
    return [{ ...ids, said, old_values, new_values, may_be }];
  });
}
