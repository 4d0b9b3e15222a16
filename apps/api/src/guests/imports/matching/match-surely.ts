// The matches that need no judgement: by a Dawat ID, by a name with a contact, or by a bare name on
// its own list.

import { isAsExported } from '@dawat/guest-files';
import { indexBy } from '../../../core/lists.ts';
import { contactsOf, hasContact, identityKeys } from '../../households/identity.ts';
import { placeAt } from '../known-households.ts';
import { eventsOf, isSameList, type Said } from '../memory.ts';
import { isSame } from '../values.ts';
import { assign, type Entry, isFree, type Line, Pool, rowsOf } from './entries.ts';

/** The lines that are one household, in the file's order. */
export type Group = [Line, ...Line[]];

type Fit = (line: Line, entry: Entry) => boolean;

const fitsName: Fit = (line, { names }) =>
  isUnedited(line, 'name') || line.names.some((name) => names.includes(name));

const fitsContacts: Fit = (line, { household }) =>
  (['phone', 'email'] as const).every(
    (field) => isUnedited(line, field) || isSame(line.said.cells[field], household.values[field]),
  );

export function matchByIds(lines: Line[], entries: Entry[]): void {
  const exported = lines.filter(({ dawatId }) => dawatId);
  if (exported.length === 0) return;
  const byId = new Map<string | undefined, Entry>();
  for (const entry of entries)
    for (const { export_id } of rowsOf(entry.records)) byId.set(export_id, entry);
  // A household's own ids come before one that another remembers.
  for (const entry of entries) {
    const { id, places, formerIds } = entry.household;
    const own = entry.mergedFrom ? [entry.mergedFrom] : [id, ...places.map((place) => place.id)];
    for (const known of own) byId.set(known, entry);
    if (entry.mergedFrom) continue;
    // Once for each, since a merged guest's row stands beside the kept guest's.
    for (const former of formerIds) byId.set(former, { ...entry, taken: new Set() });
  }
  // An id alone proves nothing: people copy a row and type someone else over it.
  const both: Fit = (line, entry) => fitsName(line, entry) && fitsContacts(line, entry);
  for (const fits of [both, fitsName, fitsContacts]) {
    for (const line of exported) {
      const entry = line.entry ? undefined : byId.get(line.dawatId?.guestId);
      if (!entry || !isFree(entry, [line]) || !fits(line, entry)) continue;
      assign([line], entry);
      if (line.dawatId?.seal) line.said.seal = line.dawatId.seal;
    }
  }
}

export function isUnedited(
  { dawatId, said }: Pick<Line, 'dawatId' | 'said'>,
  field: 'name' | 'phone' | 'email',
): boolean {
  return dawatId !== undefined && isAsExported(dawatId, field, said.cells[field]);
}

const MOST_TWINS = 20;

/** The same name with the same phone or address, directly or through another line. Gives the rest. */
export function matchByContact(lines: Line[], entries: Entry[]): Group[] {
  const holders = indexBy(entries, ({ names, contacts }) => identityKeys(names, contacts));
  return linkLines(lines).flatMap((group) => {
    const [own, ...twins] = partTwins(group);
    for (const line of own) {
      const found = keysOf(line).flatMap((key) => holders.get(key)?.slice(0, MOST_TWINS) ?? []);
      // An exported row is not the household whose own row is here too.
      const free = found.filter((entry) => !line.dawatId || isFree(entry, [line]));
      const [best] = free.length > 1 ? free.sort((a, b) => rank(b, line) - rank(a, line)) : free;
      if (best) assign([line], best);
    }
    const entry = own.find((line) => line.entry)?.entry;
    if (!entry) return [own, ...twins];
    assign(
      own.filter((line) => !line.entry),
      entry,
    );
    return twins;
  });
}

function keysOf({ names, said }: Line): string[] {
  return identityKeys(names, contactsOf(said.cells));
}

function linkLines(lines: Line[]): Group[] {
  const keys = new Map(lines.map((line) => [line, keysOf(line)]));
  const holders = indexBy(lines, (line) => keys.get(line) ?? []);
  const seen = new Set<Line>();
  return lines.flatMap((first) => {
    if (seen.has(first)) return [];
    // A set's iterator also visits what is added on the way.
    const linked = new Set([first]);
    for (const line of linked) {
      seen.add(line);
      for (const key of keys.get(line) ?? [])
        for (const holder of holders.get(key)?.splice(0) ?? []) linked.add(holder);
    }
    return [[...linked].sort((a, b) => a.row - b.row) as Group];
  });
}

/** Two households of one name and phone that were exported as two stay two. */
function partTwins(group: Group): [Group, ...Group[]] {
  if (group.length === 1) return [group];
  const exported = indexBy(group, ({ dawatId }) => (dawatId ? [dawatId.guestId] : []));
  const twins = [...exported.values()].slice(1) as Group[];
  const parted = new Set(twins.flat());
  return [group.filter((line) => !parted.has(line)) as Group, ...twins];
}

/** Among households that share a name and a contact. */
function rank({ household, records }: Entry, { said }: Line): number {
  const { phone, email } = said.cells;
  const signs = [
    eventsOf(said).some((id) => placeAt(household, id)),
    rowsOf(records).some((old) => isSameList(old, said) && isSame(old.cells, said.cells)),
    household.places.some(({ event_id }) => event_id in said.events),
    !household.isDeleted,
    isSame(household.values.phone, phone) && isSame(household.values.email, email),
  ];
  return signs.reduce((sum, holds) => sum * 2 + Number(holds), 0);
}

/** Without a contact, each line takes one household of its name on its list: two drivers stay two. */
export function matchByName(lines: Line[], entries: Entry[]): void {
  if (lines.length === 0) return;
  const bare = entries
    .filter(({ isBare }) => isBare)
    .sort((a, b) => Number(a.household.isDeleted) - Number(b.household.isDeleted));
  const fits = (entry: Entry, [line]: Line[]): boolean =>
    line !== undefined && isFrom(entry, line.said) && isOnList(entry, line.said);
  // Lines that read as they did before go first, so that namesakes do not swap details.
  const unchanged = new Pool(bare, ({ records }) => rowsOf(records).map(fingerprint), fits);
  for (const line of lines)
    for (const entry of unchanged.find([fingerprint(line.said)], [line], 1)) assign([line], entry);
  const namesakes = new Pool(bare, ({ names }) => names, fits);
  for (const line of lines.filter(({ entry }) => !entry))
    for (const entry of namesakes.find(line.names, [line], 1)) assign([line], entry);
}

export function isBare({ said }: Line): boolean {
  return !hasContact(said.cells);
}

/** Two relatives may each have a "Driver". One who was reassigned is still their first file's. */
export function isFrom({ household, records }: Entry, { relative_id }: Said): boolean {
  const filed = rowsOf(records.filter(({ file_id }) => file_id));
  if (filed.some((old) => old.relative_id === relative_id)) return true;
  return isSame(household.values.inviter_id, relative_id);
}

function isOnList({ household, records }: Entry, said: Said): boolean {
  if (household.places.some(({ event_id }) => event_id in said.events)) return true;
  return records.some((one) => one.file_id && one.said.some((old) => isSameList(old, said)));
}

function fingerprint({ cells }: Said): string {
  return JSON.stringify(Object.entries(cells).sort(([a], [b]) => (a < b ? -1 : 1)));
}
