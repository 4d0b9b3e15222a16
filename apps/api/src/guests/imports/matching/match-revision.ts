import { randomUUID } from 'node:crypto';
import { indexBy } from '../../../core/lists.ts';
import { readName, soundsOf } from '../../duplicates/names.ts';
import { contactsOf } from '../../households/identity.ts';
import { isSameList, type Said } from '../memory.ts';
import { isSame } from '../values.ts';
import { type Entry, isFree, type Line, Pool, rowsOf } from './entries.ts';
import type { Group } from './match-surely.ts';

/** Beyond these, a name says too little. */
export const MOST_CANDIDATES = 5;

export interface Revision {
  /** That of the earlier file which this one revises, or a new one. */
  fileId: string;
  /** The one earlier row, now absent, that each of these groups fits. */
  fits: Map<Group, Entry>;
  /** The absent rows that a group fits, however many, or else those named like it. */
  candidates: Map<Group, Entry[]>;
}

/** Finds the rows whose name or contact was changed since an earlier version of the file. */
export function matchRevision(lines: Line[], groups: Group[], entries: Entry[]): Revision {
  const absent = new Pool(groups.length > 0 ? entries : [], namesAndContacts, (entry, group) =>
    group.some(({ said }) => filesOf(entry, said).length > 0),
  );
  const candidates = new Map(
    groups.map((group) => [group, absent.find(group.flatMap(soughtBy), group, MOST_CANDIDATES)]),
  );
  const revised = revisedFiles(lines, candidates, entries);
  const isRevised = (entry: Entry, group: Line[]): boolean =>
    group.some(({ said }) => filesOf(entry, said).some((id) => revised.has(id)));
  for (const [group, found] of candidates) {
    const kept = found.filter((entry) => isRevised(entry, group));
    if (found.length < MOST_CANDIDATES) candidates.set(group, kept);
  }

  const fits = new Map<Group, Entry>();
  // Twice, since a household that one group takes may leave another with a single choice.
  for (const _round of [1, 2]) {
    const taken = new Set(fits.values());
    const single = [...candidates].flatMap(([group, found]) => {
      const [entry, rival] = found.filter((one) => !taken.has(one));
      return entry && !rival && !fits.has(group) ? { group, entry } : [];
    });
    for (const [entry, seekers] of indexBy(single, (one) => [one.entry])) {
      const lists = seekers.flatMap(({ group }) => [...new Set(group.flatMap((one) => one.lists))]);
      if (new Set(lists).size < lists.length) continue;
      for (const { group } of seekers) if (isFree(entry, group)) fits.set(group, entry);
    }
  }

  // A name that only sounds like an absent row's may be a sister's, so it never fits by itself.
  const lost = groups.filter((group) => revised.size > 0 && candidates.get(group)?.length === 0);
  const alike = new Pool(lost.length > 0 ? entries : [], ({ names }) => soundsIn(names), isRevised);
  for (const group of lost) {
    const found = alike.find(soundsIn(group[0].names), group, MOST_CANDIDATES);
    candidates.set(
      group,
      found.filter((entry) => isNamedAlike(entry, group[0])),
    );
  }
  const [fileId = randomUUID()] = revised;
  return { fileId, fits, candidates };
}

export function namesAndContacts({ names, contacts }: Entry): string[] {
  return [...names, ...contacts];
}

function soughtBy({ names, said }: Line): string[] {
  return [...names, ...contactsOf(said.cells)];
}

function soundsIn(names: string[]): string[] {
  return names.flatMap((name) => soundsOf(readName(name)).whole);
}

function filesOf({ records }: Entry, row: Said): string[] {
  return records.flatMap(({ file_id, said }) =>
    file_id && said.some((old) => isSameList(old, row)) ? file_id : [],
  );
}

/**
 * The earlier files of which this one has most rows, the best covered first. If no row is as it was,
 * most rows on both sides must pair off, with nothing changed but a contact or a spelling.
 */
function revisedFiles(
  lines: Line[],
  candidates: Map<Group, Entry[]>,
  entries: Entry[],
): Set<string> {
  const [first] = lines;
  if (!first) return new Set();
  const byFile = (pairs: [Entry, Line][]): Map<string, Set<Entry>> => {
    const index = indexBy(pairs, ([entry, { said }]) => filesOf(entry, said));
    return new Map([...index].map(([id, held]) => [id, new Set(held.map(([entry]) => entry))]));
  };
  const events = Object.assign({}, ...lines.map(({ said }) => said.events));
  const earlier = indexBy(entries, (entry) => [
    ...new Set(filesOf(entry, { ...first.said, events })),
  ]);
  const sure = byFile(lines.flatMap((line) => (line.entry ? [[line.entry, line]] : [])));
  const pairs = [...candidates].flatMap(([[line], found]) =>
    found.map((entry): [Entry, Line] => [entry, line]),
  );
  const loose = byFile(pairs);
  const close = byFile(pairs.filter(([entry, line]) => isClose(entry, line)));
  const households = new Set(lines.flatMap(({ entry }) => entry ?? [])).size + candidates.size;

  const covered = [...earlier].flatMap(([id, { length }]) => {
    const same = sure.get(id);
    const found = new Set(same ? [...same, ...(loose.get(id) ?? [])] : close.get(id)).size;
    return 2 * found > Math.max(length, same ? 0 : households) ? { id, found } : [];
  });
  return new Set(covered.sort((a, b) => b.found - a.found).map(({ id }) => id));
}

function isClose(entry: Entry, line: Line): boolean {
  const rest = ({ cells: { name: _name, phone: _phone, ...cells } }: Said): object => cells;
  const isRestSame = rowsOf(entry.records).some((old) => isSame(rest(old), rest(line.said)));
  return isRestSame && isNamedAlike(entry, line);
}

/** The same name, or what may be another spelling of it. Mr and Mrs Karim are not alike. */
export function isNamedAlike({ names }: Entry, line: Line): boolean {
  if (line.names.some((name) => names.includes(name))) return true;
  const own = readName(line.said.cells.name);
  const sounds = soundsOf(own);
  return names.map(readName).some((other) => {
    if (new Set([own.addressee, other.addressee, 'either']).size === 3) return false;
    const { whole, shorter } = soundsOf(other);
    return (
      sounds.whole.some((key) => whole.includes(key) || shorter.includes(key)) ||
      sounds.shorter.some((key) => whole.includes(key))
    );
  });
}
