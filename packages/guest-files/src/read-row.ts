import {
  type ColumnField,
  cleanLine,
  cleanText,
  type GuestFields,
  Invalid,
  LIMITS,
  line,
  paragraph,
  readTags,
  type Side,
} from '@dawat/domain';
import { joinAddress } from './cells/address.ts';
import { readLocale } from './cells/choices.ts';
import { type Contacts, looksRounded, readEmails, readPhones } from './cells/contacts.ts';
import { type DawatId, readDawatId } from './cells/dawat-id.ts';
import { sideOf } from './cells/sides.ts';
import { garbling, splitTags } from './cells/text.ts';
import type { Column } from './columns/layout.ts';
import { isSideOrTable, type Section } from './columns/sections.ts';
import { type Party, readParty } from './read-party.ts';
import { type RowProblem, RowReader } from './row-reader.ts';
import type { TableRow } from './table.ts';

/** What a row says. A field whose cell is empty or bad is absent, and so can erase nothing. */
export type StatedGuest = {
  [Field in keyof GuestFields]?: NonNullable<GuestFields[Field]>;
} & StatedHousehold;

/** What a row says of a household, beside a guest's own fields. */
export type StatedHousehold = Pick<Party, 'members' | 'children'> & { side?: Side };

export interface GuestRow {
  /** As a spreadsheet numbers it, or a key if the row has a `sheet`: see `placeOf`. */
  row: number;
  /** In a workbook that is read sheet by sheet. */
  sheet?: string;
  /** `null` if the row is rejected. */
  guest: (StatedGuest & { name: string }) | null;
  /** The name without its honorific, as a member has it. */
  personName?: string;
  problems: RowProblem[];
  /** In a file that Dawat exported. */
  dawatId?: DawatId;
  /** Where tick columns or sheets name events: the ids of its events, each with any seats that its tick gives. */
  ticks?: Map<string, number | undefined>;
}

const NAME_PARTS: ColumnField[] = ['first_name', 'middle_name', 'last_name', 'name_suffix'];

export function readRow(
  row: TableRow,
  columns: Column[],
  phoneRegion: string,
  section?: Section,
): GuestRow {
  const reader = new RowReader(row, columns);
  if (row.fault) reader.report('name', row.cells[0] ?? null, row.fault);
  const name = row.fault ? undefined : readName(reader);
  if (!name) return { row: row.number, guest: null, problems: reader.problems };

  const personName = cleanLine(bareName(reader));
  const stated: StatedGuest = {
    phone: readContact(reader, 'phone', ['phone', 'other_phone'], (text) =>
      readPhones(text, phoneRegion),
    ),
    email: readContact(reader, 'email', ['email'], readEmails),
    postal_address: readPostalAddress(reader),
    preferred_locale: reader.values('preferred_locale', readLocale)[0],
    ...readParty(reader, personName),
    known_as: reader.values('known_as', line(LIMITS.name))[0],
    tags: readAllTags(reader, section),
  };
  stated.side = readSide(reader, stated.tags, section);
  stated.note = readNote(reader);
  if (stated.phone && looksRounded(stated.phone)) {
    reader.report(
      'phone',
      stated.phone,
      'Check this number: a spreadsheet may have rounded its last digits to zeros.',
    );
  }
  return {
    row: row.number,
    guest: withoutGaps({ name, ...stated }),
    personName,
    dawatId: readDawatId(reader.cells('export_id')[0]?.text),
    problems: reader.problems,
  };
}

function withoutGaps<Fields extends object>(fields: Fields): Fields {
  const filled = {} as Fields;
  for (const field in fields) if (fields[field] !== undefined) filled[field] = fields[field];
  return filled;
}

function textsOf(reader: RowReader, field: ColumnField): string[] {
  return reader.cells(field).map(({ text }) => text);
}

function bareName(reader: RowReader): string {
  return (
    textsOf(reader, 'name')[0] ?? NAME_PARTS.flatMap((part) => textsOf(reader, part)).join(' ')
  );
}

function readName(reader: RowReader): string | undefined {
  const bare = bareName(reader).replace(/^\+ ?1$/, 'Plus One');
  const honorific = textsOf(reader, 'honorific').join(' ');
  const hasHonorific = bare.split(/[\s.]/, 1)[0] === honorific.replace(/\.$/, '');
  const typed =
    hasHonorific || bare.startsWith(`${honorific} `) ? bare : `${honorific} ${bare}`.trim();
  const name = line(LIMITS.name)(typed);
  const fault = garbling(typed) ?? nameFault(bare);
  if (!fault && !(name instanceof Invalid)) return name;
  reader.report('name', bare || null, fault ?? (name as Invalid).message);
  return undefined;
}

function nameFault(name: string): string | undefined {
  if (name === '') return 'This row has no name.';
  const isName = /\p{L}/u.test(name) && !/^#(N\/A|REF!|NAME\?|VALUE!)$/.test(name);
  return isName ? undefined : 'This is not a name.';
}

/** The first good value is used, and the others go to the note. */
function readContact(
  reader: RowReader,
  field: 'phone' | 'email',
  from: ColumnField[],
  read: (text: string) => Contacts,
): string | undefined {
  const found = new Set<string>();
  for (const cell of from.flatMap((source) => reader.legible(field, source))) {
    const { values, fault } = read(cell.text);
    if (fault) reader.setAside(field, cell, fault.message);
    for (const value of values) found.add(value);
  }
  const [first, ...others] = found;
  const label = field === 'phone' ? 'Other phone' : 'Other e-mail';
  reader.leftovers.push(...others.map((other) => `${label}: ${other}`));
  return first;
}

function readPostalAddress(reader: RowReader): string | undefined {
  const cells = reader.legible('postal_address');
  const [first] = cells;
  if (!first) return undefined;
  const text = joinAddress(cells);
  const address = paragraph(LIMITS.line)(text);
  if (!(address instanceof Invalid)) return address;
  reader.setAside('postal_address', { ...first, text }, address.message);
  return undefined;
}

/** Without a column or a heading for it, a tag such as "Bride's side" tells. An export has its column. */
function readSide(reader: RowReader, tags: string[] = [], section?: Section): Side | undefined {
  const stated =
    reader
      .cells('side')
      .map(({ text }) => sideOf(text))
      .find(Boolean) ?? section?.side;
  if (stated || reader.cells('export_id').length > 0) return stated;
  const own = tags.filter((tag) => isSideOrTable(tag) && !section?.tags.includes(tag));
  const [side, other] = new Set(own.flatMap((tag) => sideOf(tag) ?? []));
  return other ? 'both' : side;
}

/** A side's cell is a tag too, since it may say more, such as "Bride's mother". An export's does not. */
function readAllTags(reader: RowReader, section?: Section): string[] | undefined {
  let tags: string[] = [];
  const add = (more: string[]): string[] | Invalid => {
    const all = readTags([...tags, ...more]);
    if (!(all instanceof Invalid)) tags = all;
    return all;
  };
  const isExport = reader.cells('export_id').length > 0;
  for (const from of isExport ? (['tags'] as const) : (['side', 'tags'] as const)) {
    reader.values('tags', (text) => add(splitTags(text)), from);
  }
  if (section) add(section.tags);
  return tags.length > 0 ? tags : undefined;
}

function readNote(reader: RowReader): string | undefined {
  const lines = [...reader.legible('note').map(({ text }) => text), ...reader.leftovers];
  const note = lines.join('\n');
  if (note.length <= LIMITS.paragraph) return note || undefined;
  reader.report(
    'note',
    note,
    `Only the first ${LIMITS.paragraph} characters of the note are kept.`,
  );
  return cleanText(note.slice(0, LIMITS.paragraph));
}
