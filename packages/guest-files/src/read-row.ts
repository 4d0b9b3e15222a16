import {
  type ColumnField,
  cleanText,
  type GuestFields,
  Invalid,
  LIMITS,
  line,
  paragraph,
  readTags,
  type Seats,
} from '@dawat/domain';
import { readCompanions, readCount, readInvitationType, readLocale } from './cells/choices.ts';
import { type Contacts, looksRounded, readEmails, readPhones } from './cells/contacts.ts';
import { type DawatId, readDawatId } from './cells/dawat-id.ts';
import { garbling, splitTags } from './cells/text.ts';
import type { Column } from './columns/layout.ts';
import { type RowProblem, RowReader } from './row-reader.ts';
import type { TableRow } from './table.ts';

/** What a row says. A field whose cell is empty or bad is absent, and so can erase nothing. */
export type StatedGuest = { [Field in keyof GuestFields]?: NonNullable<GuestFields[Field]> };

export interface GuestRow {
  row: number;
  /** `null` if the row is rejected. */
  guest: (StatedGuest & { name: string }) | null;
  problems: RowProblem[];
  /** In a file that Dawat exported. */
  dawatId?: DawatId;
  /** On a sheet with tick columns: the ids of its events, each with any seats that its tick gives. */
  ticks?: Map<string, number | undefined>;
}

const NAME_PARTS: ColumnField[] = ['first_name', 'middle_name', 'last_name', 'name_suffix'];

export function readRow(row: TableRow, columns: Column[], phoneRegion: string): GuestRow {
  const reader = new RowReader(row, columns);
  if (row.fault) reader.report('name', row.cells[0] ?? null, row.fault);
  const name = row.fault ? undefined : readName(reader);
  if (!name) return { row: row.number, guest: null, problems: reader.problems };

  const stated: StatedGuest = {
    phone: readContact(reader, 'phone', ['phone', 'other_phone'], (text) =>
      readPhones(text, phoneRegion),
    ),
    email: readContact(reader, 'email', ['email'], readEmails),
    postal_address: readPostalAddress(reader),
    preferred_locale: reader.values('preferred_locale', readLocale)[0],
    ...readSeats(reader),
    known_as: reader.values('known_as', line(LIMITS.name))[0],
    tags: readAllTags(reader),
  };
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
    dawatId: readDawatId(reader.cells('export_id')[0]?.text),
    problems: reader.problems,
  };
}

function withoutGaps<Fields extends object>(fields: Fields): Fields {
  const filled = {} as Fields;
  for (const field in fields) if (fields[field] !== undefined) filled[field] = fields[field];
  return filled;
}

function readName(reader: RowReader): string | undefined {
  const textsOf = (field: ColumnField): string[] => reader.cells(field).map(({ text }) => text);
  const bare = textsOf('name')[0] ?? NAME_PARTS.flatMap(textsOf).join(' ');
  const honorific = textsOf('honorific').join(' ');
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

function readSeats(reader: RowReader): Partial<Seats> {
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  const [invitation_type] = reader.values('invitation_type', readInvitationType);
  const counts = reader.values('max_party_size', readCount);
  const companions = sum(reader.values('max_party_size', readCompanions, 'companions'));
  if (counts.length === 0 && companions === 0) return { invitation_type };

  const seats = counts.length > 0 ? sum(counts) : 1 + companions;
  if (seats < 1 || seats > LIMITS.seats) {
    reader.report(
      'max_party_size',
      String(seats),
      `A party size is from 1 to ${LIMITS.seats}, so this one is not used.`,
    );
    return { invitation_type };
  }
  if (invitation_type === 'single' && seats > 1) {
    reader.report(
      'max_party_size',
      String(seats),
      'The row says single, so the guest has one seat.',
    );
    return { invitation_type };
  }
  return {
    invitation_type: invitation_type ?? (seats > 1 ? 'family' : 'single'),
    max_party_size: seats,
  };
}

function readPostalAddress(reader: RowReader): string | undefined {
  const cells = reader.legible('postal_address');
  const [first] = cells;
  if (!first) return undefined;
  const text = cells.map((cell) => cell.text).join(', ');
  const address = paragraph(LIMITS.line)(text);
  if (!(address instanceof Invalid)) return address;
  reader.setAside('postal_address', { ...first, text }, address.message);
  return undefined;
}

function readAllTags(reader: RowReader): string[] | undefined {
  let tags: string[] = [];
  reader.values('tags', (text) => {
    const more = readTags([...tags, ...splitTags(text)]);
    if (!(more instanceof Invalid)) tags = more;
    return more;
  });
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
