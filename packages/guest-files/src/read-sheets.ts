import { invalidFields, LIMITS } from '@dawat/domain';
import { ceremonyOf, eventNamedBy } from './columns/ceremonies.ts';
import { holdsContact } from './columns/contents.ts';
import { splitAtHeader } from './columns/header.ts';
import { findLayout, type Mapping } from './columns/layout.ts';
import { readFile } from './formats/read-file.ts';
import { rowKey } from './places.ts';
import { Asker, NONE } from './questions.ts';
import { type GuestTable, type ReadOptions, readGuests } from './read-guests.ts';
import { tooManyRows } from './refusals.ts';
import type { Sheet } from './table.ts';

/** A file's guests. With several `lists`, every `row` is a key: see `placeOf`. */
export interface GuestSheet extends GuestTable {
  /** The first sheet that was read, and all that could be. Only a workbook has any. */
  sheet: string | null;
  sheets: string[];
  /** The sheets that have rows, if the workbook was read sheet by sheet. Every row then has `ticks`. */
  lists: string[];
  /** The events that tick columns and sheets stand for. Absent if the file names none. */
  eventIds?: string[];
}

type List = Sheet & { name: string };

const MOST_COVER_ROWS = 30;
const BY_TICKS = 'ticks';
const EVERY_EVENT = 'all';
const UNLISTED: [string, string] = ['unlisted', 'None yet: only the wedding’s list'];

export async function readGuestSheet(file: Uint8Array, options: ReadOptions): Promise<GuestSheet> {
  const { filled, sheets } = await readFile(file, options);
  const namesEvent = (name: string): boolean =>
    Boolean(ceremonyOf(name) ?? eventNamedBy(name, options.events ?? []));
  const named = filled.filter((sheet): sheet is List => sheet.name !== null);
  const withRows = named.filter(({ table }) => splitAtHeader(table).body.length > 0);
  const covers = withRows.filter((sheet) => !namesEvent(sheet.name) && mayBeCover(sheet));
  const lists = withRows.filter((sheet) => !covers.includes(sheet));
  const isByName =
    lists.length > 1
      ? lists.some(({ name }) => namesEvent(name))
      : sheets.filter(namesEvent).length > 1;

  if (options.sheet !== undefined || (withRows.length < 2 && !(isByName && lists.length > 0))) {
    const { name = null, table = [] } = withRows[0] ?? filled[0] ?? {};
    const read = readGuests(table, options);
    const ticked = tickedIn(read);
    const eventIds = ticked.length > 0 ? ticked : askForEvents(read, options);
    return { ...read, sheet: name, sheets, lists: [], eventIds };
  }
  return { ...readLists([...lists, ...covers], covers, isByName, options), sheets };
}

/** Of a list that names no event, and was brought to none. */
function askForEvents(
  { questions }: GuestTable,
  { events = [], eventId, mayBeUnlisted, answers }: ReadOptions,
): string[] | undefined {
  if (eventId || events.length === 0) return undefined;
  const options = events.map(({ id, title_en }): [string, string] => [id, title_en]);
  if (events.length > 1) options.push([EVERY_EVENT, 'All of them']);
  if (mayBeUnlisted) options.push(UNLISTED);
  const presumed = options.length === 1 ? events[0]?.id : undefined;
  const asker = new Asker(answers);
  const answer = asker.ask('event', 'Which event is this list for?', options, presumed) ?? presumed;
  questions.unshift(...asker.questions);
  return events.map(({ id }) => id).filter((id) => answer === id || answer === EVERY_EVENT);
}

/** A few rows with no headings and no contact are more likely notes than guests. */
function mayBeCover({ table }: Sheet): boolean {
  if (table.length > MOST_COVER_ROWS) return false;
  const { header, body } = splitAtHeader(table);
  return !header && !body.some(holdsContact);
}

function tickedIn({ columns }: Pick<GuestTable, 'columns'>): string[] {
  return [...new Set(columns.flatMap(({ event_id }) => event_id ?? []))];
}

function readLists(
  lists: List[],
  covers: List[],
  isByName: boolean,
  options: ReadOptions,
): Omit<GuestSheet, 'sheets'> {
  const asker = new Asker(options.answers);
  const names = lists.map(({ name }) => name);
  const mappings = mappingsOf(names, options.mapping);
  const file: GuestTable = {
    columns: [],
    rows: [],
    skipped: [],
    problems: [],
    questions: asker.questions,
  };
  const eventIds = new Set<string>();
  let first: string | undefined;

  // Every sheet is asked about before anything in one is.
  const targets = lists.map((list, index) => {
    const layout = findLayout(list.table, mappings[index], options.events);
    if (layout.guestRows.length === 0) return NONE;
    const opened = options.mayBeUnlisted ? UNLISTED[0] : options.eventId;
    const fallback = index === 0 && !isByName ? opened : covers.includes(list) ? NONE : undefined;
    return targetOf(list.name, tickedIn(layout), fallback, isByName, options, asker);
  });
  for (const [index, { name: sheet, table }] of lists.entries()) {
    const target = targets[index];
    const keyed = <Item extends { row: number }>(item: Item): Item => ({
      ...item,
      row: rowKey(index, item.row),
    });
    if (target === undefined) {
      const message = `The sheet “${sheet}” is matched to no event, and is not imported.`;
      file.problems.push(
        keyed({ row: table[0]?.number ?? 1, field: 'events', value: null, message }),
      );
    }
    if (target === undefined || target === NONE) continue;

    first ??= sheet;
    const read = readGuests(table, { ...options, mapping: mappings[index] }, asker.about(sheet));
    const own = target === BY_TICKS || target === UNLISTED[0] ? [] : [target];
    for (const id of [...own, ...tickedIn(read)]) eventIds.add(id);
    for (const row of read.rows) {
      const ticks = new Map([...own.map((id) => [id, undefined] as const), ...(row.ticks ?? [])]);
      file.rows.push({ ...keyed(row), sheet, ticks, problems: row.problems.map(keyed) });
    }
    if (file.rows.length > LIMITS.fileRows) throw tooManyRows();
    file.columns.push(...read.columns.map((column) => ({ ...column, sheet })));
    file.skipped.push(...read.skipped.map(keyed));
    file.problems.push(...read.problems.map(keyed));
  }
  return { ...file, sheet: first ?? null, lists: names, eventIds: [...eventIds] };
}

/** An event's id, `ticks`, `unlisted`, `none`, or nothing while it cannot be told. */
function targetOf(
  name: string,
  ticked: string[],
  fallback: string | undefined,
  isByName: boolean,
  { events = [], mayBeUnlisted }: ReadOptions,
  asker: Asker,
): string | undefined {
  const named = isByName ? eventNamedBy(name, events)?.id : undefined;
  const hasTicks = ticked.length > 0;
  const options = events
    .filter(({ id }) => !ticked.includes(id))
    .map(({ id, title_en }): [string, string] => [
      id,
      hasTicks ? `${title_en}, and those ticked` : title_en,
    ]);
  if (hasTicks) options.unshift([BY_TICKS, 'Those that each row is ticked for']);
  else if (mayBeUnlisted) options.push(UNLISTED);
  options.push([NONE, 'None: leave it out']);
  // A sheet that is named for one event and has ticks for others could mean either.
  const byTicks = !named || ticked.includes(named) ? BY_TICKS : undefined;
  const presumed = hasTicks ? byTicks : (named ?? fallback);
  return (
    asker.ask(`sheet:${name}`, `Which event is the sheet “${name}” for?`, options, presumed) ??
    presumed
  );
}

/** `Office!C` is a column of that sheet, and a bare letter one of the first. */
function mappingsOf(names: string[], mapping: Mapping = {}): Mapping[] {
  const mappings = names.map((): Mapping => ({}));
  for (const [key, target] of Object.entries(mapping)) {
    const at = key.lastIndexOf('!');
    const own = mappings[at < 0 ? 0 : names.indexOf(key.slice(0, at))];
    if (!own) {
      throw invalidFields([
        { field: `mapping.${key}`, message: 'The file has no sheet of this name.' },
      ]);
    }
    own[key.slice(at + 1)] = target;
  }
  return mappings;
}
