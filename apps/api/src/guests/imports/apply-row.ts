import { hasBanglaLetters, settleSeats } from '@dawat/domain';
import type { StatedGuest } from '@dawat/guest-files';
import { changedFields } from '../../core/audit.ts';
import { nameKey, namesOf } from '../people/identity.ts';
import { addTags, addToNote } from './combine-rows.ts';
import type { NamedRow } from './match-guests.ts';
import type { ImportedGuest, KnownGuest } from './queries.ts';
import type { ImportDefaults } from './schemas.ts';

export type Field = keyof StatedGuest;

export interface Revision {
  guest: KnownGuest;
  /** The row would have taken seats from a party that has accepted. */
  keptSeats: boolean;
  /** Edits in an export that are not applied, since the list was corrected there too. */
  clashes?: Field[];
}

export function newGuest(
  { guest, correctedName }: NamedRow,
  stated: StatedGuest,
  defaults: ImportDefaults,
): ImportedGuest {
  const name = correctedName ?? guest.name;
  const { invitation_type, max_party_size } = settleSeats({
    invitation_type: stated.invitation_type ?? defaults.invitation_type,
    max_party_size: stated.max_party_size ?? defaults.max_party_size,
  });
  const locale = stated.preferred_locale ?? defaults.preferred_locale;
  return {
    name,
    email: stated.email ?? null,
    phone: stated.phone ?? null,
    postal_address: stated.postal_address ?? null,
    known_as: stated.known_as ?? null,
    note: stated.note ?? null,
    preferred_locale: locale ?? (hasBanglaLetters(name) ? 'bn' : 'en'),
    invitation_type,
    max_party_size,
    children: stated.children,
    side: stated.side,
    members: stated.members,
    tags: addTags(stated.tags ?? [], defaults.tags ?? []),
    source: 'import',
    imported_name: guest.name,
    imported_values: stated,
  };
}

/** Only a cell that differs from the last import is applied, so an old file undoes no edit made here. */
export function reviseByFile(known: KnownGuest, name: string, stated: StatedGuest): Revision {
  const before: StatedGuest = known.imported_values ?? {};
  const revision = applyCells(known, stated, changedFields(before, stated), before);
  revision.guest.imported_name ??= name;
  revision.guest.imported_values = { ...before, ...stated };
  return revision;
}

/** The guest with these fields of a row. Tags and lines that were said `before` are not added again. */
export function applyCells(
  known: KnownGuest,
  stated: StatedGuest,
  fields: Field[],
  before: StatedGuest,
): Revision {
  if (fields.length === 0) return { guest: { ...known }, keptSeats: false };
  const {
    tags = [],
    note,
    invitation_type,
    max_party_size,
    members: _,
    ...replaced
  } = pick(stated, fields);
  const offered = settleSeats(invitation_type || max_party_size ? stated : {}, known);
  const keptSeats =
    known.rsvp_status === 'accepted' && offered.max_party_size < known.max_party_size;
  const oldLines = new Set(before.note?.split('\n'));
  const guest = {
    ...known,
    ...replaced,
    ...(!keptSeats && offered),
    tags: addTags(
      known.tags,
      tags.filter((tag) => !before.tags?.includes(tag)),
    ),
    note: addToNote(known.note, note?.split('\n').filter((line) => !oldLines.has(line)) ?? []),
  };
  return { guest, keptSeats };
}

export function pick(stated: StatedGuest, fields: Field[]): StatedGuest {
  return Object.fromEntries(fields.map((field) => [field, stated[field]]));
}

/** Gives a guest whom nobody has to the file's relative: once, so that an old file undoes no edit. */
export function giveToRelative(guest: ImportedGuest, relative_id?: string): void {
  if (!relative_id || guest.inviter_id || guest.imported_values?.relative_id) return;
  guest.inviter_id = relative_id;
  guest.imported_values = { ...guest.imported_values, relative_id };
}

/** Keeps the names that were corrected in the preview, to recognise these rows next time. */
export function rememberSpellings(guest: ImportedGuest, rows: NamedRow[]): void {
  const unknown = rows
    .filter((row) => row.correctedName && !namesOf(guest).includes(nameKey(row.guest.name)))
    .map((row) => row.guest.name);
  if (unknown.length === 0) return;
  const spellings = [...(guest.imported_values?.spellings ?? []), ...unknown];
  guest.imported_values = { ...guest.imported_values, spellings };
}
