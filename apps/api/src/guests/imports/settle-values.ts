import { formatPhone, LIMITS, type Seats } from '@dawat/domain';
import { type Asker, isAsExported, type RowProblem, sideOf } from '@dawat/guest-files';
import { indexBy } from '../../core/lists.ts';
import { nameKey } from '../households/identity.ts';
import { type KnownHousehold, placeAt } from './known-households.ts';
import { type Line, rowsOf } from './matching/entries.ts';
import { type ImportRecord, isSameList, type Said, valuesOf, writtenBy } from './memory.ts';
import {
  describe,
  eventOf,
  fieldOf,
  isSame,
  type Key,
  keysOf,
  type Value,
  type Values,
} from './values.ts';

/** What settling needs of the import as a whole. */
export interface Settling {
  fileId: string;
  /** The events that the file fills. */
  eventIds: string[];
  asker: Asker;
  problems: (RowProblem & { kept?: string | null })[];
  titleOf(eventId: string): string;
}

interface Offer {
  line: Line;
  value: Value;
}

const CLASHES = {
  hand: 'was set by hand',
  file: 'came from another file',
  row: 'is what another row says',
  export: 'was set after this export',
};
type Clash = keyof typeof CLASHES;

const TOPICS: Record<string, string> = {
  max_party_size: 'seats',
  email: 'e-mail',
  preferred_locale: 'language',
  known_as: 'nickname',
  postal_address: 'postal address',
};

/** Decides which of the values in a household's lines it takes. */
export class Settler {
  /** As the import leaves them. */
  readonly values: Values;
  /** The line that gave each changed value. */
  readonly givers = new Map<Key, Line>();
  readonly written: Values;

  constructor(
    private readonly household: KnownHousehold,
    private readonly settling: Settling,
  ) {
    this.values = { ...household.values };
    this.written = writtenBy(household.records);
  }

  /** `lines` pairs each with what it asks for. */
  settle(lines: [Line, Values][]): void {
    const offers = lines.flatMap(([line, values]) =>
      keysOf(values).map((key) => ({ key, line, value: values[key] })),
    );
    for (const [key, offered] of indexBy(offers, (offer) => [offer.key])) {
      if (key === 'tags' || key === 'note') for (const offer of offered) this.add(key, offer);
      else this.replace(key, offered);
    }
    this.dropTagsOfFormerSide();
  }

  set(key: Key, { line, value }: Offer): void {
    if (isSame(this.values[key], value)) return;
    Object.assign(this.values, { [key]: value });
    this.givers.set(key, line);
  }

  private replace(key: Key, offers: Offer[]): void {
    const had = this.household.values[key];
    const isUnanimous = offers.every(({ value }) => agree(key, value, offers[0]?.value));
    const weighed: Value[] = [had];
    for (const offer of offers.filter((one) => this.isNews(key, one))) {
      if (weighed.some((value) => agree(key, value, offer.value))) continue;
      weighed.push(offer.value);
      const isDisputed = !isUnanimous && this.values[key] !== undefined;
      const clash = this.clashOf(key, offer.line) ?? (isDisputed ? 'row' : undefined);
      if (this.takesSeats(key, offer) || (clash && !this.isChosen(key, offer, clash))) continue;
      this.set(key, offer);
    }
  }

  /** Tags and lines of the note are only added, and each once: one that was removed stays so. */
  private add(key: 'tags' | 'note', offer: Offer): void {
    if (!this.isNews(key, offer)) return;
    const { line } = offer;
    const itemsOf = (value: Value): string[] =>
      typeof value === 'string' ? value.split('\n') : ((value ?? []) as string[]);
    const earlier = rowsOf(this.household.records).filter(
      ({ seal }) => !line.said.seal || seal === line.said.seal,
    );
    const old = [this.values[key], ...earlier.map(({ cells }) => cells[key])].flatMap(itemsOf);
    const fresh = itemsOf(offer.value).filter((item) => !old.includes(item));
    const value =
      key === 'tags' ? addTags(this.values.tags, fresh) : addToNote(this.values.note, fresh);
    const clash = fresh.length > 0 && line.said.seal && this.clashOf(key, line);
    if (fresh.length === 0 || (clash && !this.isChosen(key, { line, value }, clash))) return;
    this.set(key, { line, value });
  }

  /** A file's side is also a tag, which would otherwise keep them in the other side's audience. */
  private dropTagsOfFormerSide(): void {
    const [line, former] = [this.givers.get('side'), this.household.values.side];
    if (!line || !former || this.values.side === 'both') return;
    const filed = rowsOf(this.household.records).flatMap(({ cells }) => cells.tags ?? []);
    const isOutdated = (tag: string): boolean => filed.includes(tag) && sideOf(tag) === former;
    this.set('tags', { line, value: this.values.tags?.filter((tag) => !isOutdated(tag)) });
  }

  /** Only a cell that has changed since its file was last imported counts. */
  private isNews(key: Key, { line, value }: Offer): boolean {
    if (this.isFresh(key)) return true;
    const { said, entry } = line;
    if (key === 'name' && line.correctedName) return false;
    if (said.seal && wasExported(line, key, value)) return false;
    const filed = entry?.records.filter(({ file_id }) => file_id) ?? [];
    const revised = filed.filter(({ file_id }) => file_id === this.settling.fileId);
    const heard =
      this.lastSaid(revised, said, key) ??
      this.lastSaid(filed, said, key) ??
      (said.seal ? [] : this.valuesIn(rowsOf(this.household.records), key));
    return !heard.some((old) => agree(key, old, value));
  }

  /** Of a household or a place that this import makes. */
  private isFresh(key: Key): boolean {
    const eventId = eventOf(key);
    return !(eventId ? placeAt(this.household, eventId) : this.household.values.name);
  }

  /** Why the line may not replace the value that the household has. */
  private clashOf(key: Key, line: Line): Clash | undefined {
    if (this.isFresh(key)) return undefined;
    const had = this.household.values[key];
    const holds = (rows: Said[]): boolean =>
      this.valuesIn(rows, key).some((value) => agree(key, value, had));
    const isWritten = isSame(had, this.written[key]);
    const filed = line.entry?.records.filter(({ file_id }) => file_id) ?? [];
    if (isWritten && holds(sameSource(rowsOf(filed), line.said))) return undefined;
    if (line.said.seal) return wasExported(line, key, had) ? undefined : 'export';
    if (!isWritten) return 'hand';
    // A name that no file gave was corrected in a preview. Any other such value is a default.
    if (holds(rowsOf(this.household.records))) return 'file';
    return key === 'name' ? 'hand' : undefined;
  }

  private lastSaid(records: ImportRecord[], row: Said, key: Key): Value[] | undefined {
    for (const { said } of records.toReversed()) {
      const values = this.valuesIn(sameSource(said, row), key);
      if (values.length > 0) return values;
    }
    return undefined;
  }

  private valuesIn(rows: Said[], key: Key): Value[] {
    return rows
      .map((said) => valuesOf(said, this.household.values)[key])
      .filter((value) => value !== undefined);
  }

  private takesSeats(key: Key, { line, value }: Offer): boolean {
    const place = key.startsWith('seats:') ? placeAt(this.household, eventOf(key)) : undefined;
    if (!place?.party_size || (value as Seats).max_party_size >= place.max_party_size) return false;
    const message = `This party has accepted, so it keeps its ${place.max_party_size} seats.`;
    this.report(key, { line, value }, message);
    return true;
  }

  /** Asks. With no answer the value stays, and the clash is reported. */
  private isChosen(key: Key, offer: Offer, clash: Clash): boolean {
    const { asker, titleOf } = this.settling;
    const { row, sheet } = offer.line;
    const [kept, offered] = [this.values[key], offer.value].map((value) =>
      key === 'phone' && value ? formatPhone(String(value)) : describe(key, value),
    );
    const [field, eventId] = [fieldOf(key), eventOf(key)];
    const topic = `${TOPICS[field] ?? field}${eventId ? ` at ${titleOf(eventId)}` : ''}`;
    const reason = `${kept ?? 'An empty value'} ${CLASHES[clash]}`;
    const answer = asker.ask(
      `value:${row}:${key}`,
      `${this.values.name}, ${topic}: ${reason}, but ${sheet ? `“${sheet}”` : 'the file'} says ${offered ?? 'none'}. Which is right?`,
      [
        ['keep', kept ? `Keep ${kept}` : 'Keep it empty'],
        ['file', `Use ${offered ?? 'none'}`],
      ],
      clash === 'hand' || clash === 'export' ? 'keep' : undefined,
    );
    if (answer === undefined) this.report(key, offer, `${reason}, and is kept.`);
    return answer === 'file';
  }

  private report(key: Key, { line, value }: Offer, message: string): void {
    const [kept, offered] = [describe(key, this.values[key]), describe(key, value)];
    this.settling.problems.push({
      row: line.row,
      field: fieldOf(key),
      value: offered,
      kept,
      message,
    });
  }
}

/** An export is a source of its own, so that its edits displace no other file's word. */
function sameSource(rows: Said[], row: Said): Said[] {
  return rows.filter((old) => old.seal === row.seal && isSameList(old, row));
}

function agree(key: Key, one: Value, other: Value): boolean {
  if (key !== 'name' || !one || !other) return isSame(one, other);
  return one === other || nameKey(String(one)) === nameKey(String(other));
}

export function wasExported({ dawatId }: Line, key: Key, value: Value): boolean {
  if (!dawatId) return false;
  const holds = (field: string, cell: unknown): boolean => isAsExported(dawatId, field, cell);
  if (!key.startsWith('seats:'))
    return holds(key, value ?? (key === 'tags' || key === 'members' ? [] : null));
  // The whole wedding's export has a number for each event, and an event's has a type and a number.
  const { invitation_type, max_party_size } = value as Seats;
  if (holds(key, max_party_size)) return true;
  return holds('invitation_type', invitation_type) && holds('max_party_size', max_party_size);
}

export function addTags(tags: string[] = [], more: string[] = []): string[] {
  return [...new Set([...tags, ...more])].slice(0, LIMITS.tagsPerGuest);
}

/** Adds the lines that the note has room for. */
function addToNote(note: string | null | undefined, lines: string[]): string | undefined {
  return lines.reduce<string | undefined>((text, line) => {
    const longer = text ? `${text}\n${line}` : line;
    return longer.length > LIMITS.paragraph || (!text && !line.trim()) ? text : longer;
  }, note ?? undefined);
}
