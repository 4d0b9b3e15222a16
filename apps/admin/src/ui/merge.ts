import { valueAt, withValue } from '@dawat/domain';
import { isAlike } from './drafts.ts';

/**
 * An edit of `field` makes sense only with what the fields in `of` held. The fields of a list make
 * sense only together, so all come from one person. Names are dotted paths.
 */
export type Tie = { field: string; of: string[] } | string[];

export interface Merged<Draft> {
  /** Both people's changes. Where they clash, mine. */
  mine: Draft;
  /** The same, but theirs where they clash. */
  theirs: Draft;
  /** Paths. A list clashes as a whole. */
  clashes: string[];
}

type Side = 'mine' | 'theirs';
type Versions<Value> = Record<'base' | Side, Value>;
type Fields = Record<string, unknown>;

/** A list holds plain values, or rows with a `key`. That of a row with a `name` may not last. */
type Item = string | { key: string; name?: string; label_en?: string };

/** Joins two people's edits of the same `base`. */
export function mergeEdits<Draft extends object>(
  versions: Versions<Draft>,
  ties: Tie[] = [],
): Merged<Draft> {
  const mine = merge(versions, ties, 'mine') as Draft;
  const theirs = merge(versions, ties, 'theirs') as Draft;
  return { mine, theirs, clashes: differences(mine, theirs) };
}

function merge(versions: Versions<unknown>, ties: Tie[], winner: Side): unknown {
  const { base, mine, theirs } = versions;
  if (isAlike(mine, base) || isAlike(mine, theirs)) return theirs;
  if (isAlike(theirs, base)) return mine;
  if (Array.isArray(mine)) return mergeLists(versions as Versions<Item[]>, ties, winner);
  if (!isFields(mine) || !isFields(theirs)) return versions[winner];
  return mergeFields({ base: isFields(base) ? base : {}, mine, theirs }, ties, winner);
}

function mergeFields(versions: Versions<Fields>, ties: Tie[], winner: Side): Fields {
  const at = (path: string): Versions<unknown> => each(versions, (one) => valueAt(one, path));
  const isChangedBy = (side: Side, path: string): boolean =>
    !isAlike(at(path)[side], at(path).base) && !isAlike(at(path).mine, at(path).theirs);

  const names = Object.keys({ ...versions.mine, ...versions.theirs });
  const merged = Object.fromEntries(names.map((name) => [name, merge(at(name), ties, winner)]));
  return ties
    .flatMap((tie) => {
      const [edited, needed] = Array.isArray(tie) ? [tie, tie] : [[tie.field], tie.of];
      const isEdited = edited.some((path) => isChangedBy('mine', path));
      const isMoved = needed.some((path) => isChangedBy('theirs', path));
      return isEdited && isMoved ? [...edited, ...needed] : [];
    })
    .reduce((fields, path) => withValue(fields, path, at(path)[winner]), merged);
}

function mergeLists(versions: Versions<Item[]>, ties: Tie[], winner: Side): unknown[] {
  const lists = withTheirKeys(versions);
  const keys = each(lists, (list) => list.map(keyOf));
  const at = (key: string): Versions<Item | undefined> =>
    each(lists, (list) => list.find((one) => keyOf(one) === key));
  if (cannotBeMatched(keys.base.map(at))) return lists[winner];

  const isReordered = (side: Side): boolean => {
    const kept = keys.base.filter((key) => keys[side].includes(key));
    return kept.some((key, index) => key !== keys[side][index]);
  };
  const order = ([winner, 'mine', 'theirs'] as const).find(isReordered) ?? 'base';
  return [...new Set([...keys[order], ...keys.theirs, ...keys.mine])].flatMap(
    (key) => merge(at(key), ties, winner) ?? [],
  );
}

/**
 * A row with no id that is gone may be there under another name. If both people changed one row,
 * joining their lists could then count it twice.
 */
function cannotBeMatched(rows: Versions<Item | undefined>[]): boolean {
  return (
    rows.some(({ base, mine, theirs }) => isFields(base) && 'name' in base && !(mine && theirs)) &&
    rows.some(({ base, mine, theirs }) => !isAlike(mine, base) && !isAlike(theirs, base))
  );
}

/** A row that they added under the name of one of mine is that row, or it would count twice. */
function withTheirKeys({ base, mine, theirs }: Versions<Item[]>): Versions<Item[]> {
  const isIn = (list: Item[], item: Item): boolean => list.map(keyOf).includes(keyOf(item));
  const unmatched = [...base, ...mine].filter((item) => !isIn(theirs, item));
  const newKeys = new Map<string, string>();
  for (const added of theirs.filter((item) => !isIn(base, item))) {
    const twin = unmatched.find((one) => !newKeys.has(keyOf(one)) && nameOf(one) === nameOf(added));
    if (twin) newKeys.set(keyOf(twin), keyOf(added));
  }
  const rekey = (item: Item): Item =>
    typeof item === 'string' ? item : { ...item, key: newKeys.get(item.key) ?? item.key };
  return { base: base.map(rekey), mine: mine.map(rekey), theirs };
}

function differences(one: object, other: object): string[] {
  return Object.entries(one).flatMap(([name, value]) => {
    const rival = (other as Fields)[name];
    if (!isFields(value) || !isFields(rival)) return isAlike(value, rival) ? [] : name;
    return differences(value, rival).map((path) => `${name}.${path}`);
  });
}

function each<From, To>(versions: Versions<From>, read: (one: From) => To): Versions<To> {
  return { base: read(versions.base), mine: read(versions.mine), theirs: read(versions.theirs) };
}

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function keyOf(item: Item): string {
  return typeof item === 'string' ? item : item.key;
}

function nameOf(item: Item): string | undefined {
  return typeof item === 'string' ? item : (item.name ?? item.label_en)?.trim().toLowerCase();
}
