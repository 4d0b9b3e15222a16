import { hasBanglaLetters, settleSeats } from '@dawat/domain';
import type { StatedGuest } from '@dawat/guest-files';
import { changedFields } from '../audit/record.ts';
import { nameKey } from '../people/name-key.ts';
import { addTags, addToNote } from './combine-rows.ts';
import { type NamedRow, namesOf } from './match-guests.ts';
import type { ImportedGuest, KnownGuest } from './queries.ts';
import type { ImportDefaults } from './schemas.ts';

export function newGuest(
  name: string,
  stated: StatedGuest,
  defaults: ImportDefaults,
): ImportedGuest {
  const { invitation_type, max_party_size } = { ...defaults, ...stated };
  return {
    name,
    email: null,
    phone: null,
    postal_address: null,
    known_as: null,
    note: null,
    preferred_locale: defaults.preferred_locale ?? (hasBanglaLetters(name) ? 'bn' : 'en'),
    ...stated,
    ...settleSeats({ invitation_type, max_party_size }),
    tags: addTags(stated.tags ?? [], defaults.tags ?? []),
    imported_name: name,
    imported_values: stated,
  };
}

/**
 * The guest after a row about them. Only a cell that differs from the last import is applied, so
 * an old file undoes no edit made here. `keptSeats` is set if the row would have taken some away.
 */
export function revisedGuest(
  known: KnownGuest,
  name: string,
  stated: StatedGuest,
): { guest: KnownGuest; keptSeats: boolean } {
  const before: StatedGuest = known.imported_values ?? {};
  const fresh: StatedGuest = Object.fromEntries(
    changedFields(before, stated).map((field) => [field, stated[field]]),
  );
  const { tags = [], note, invitation_type, max_party_size, ...replaced } = fresh;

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
    imported_name: known.imported_name ?? name,
    imported_values: { ...before, ...stated },
  };
  return { guest, keptSeats };
}

/** Gives a guest whom nobody has to the file's relative: once, so that an old file undoes no edit. */
export function fromRelative<Guest extends ImportedGuest>(
  guest: Guest,
  relative_id?: string,
): Guest {
  if (!relative_id || guest.inviter_id || guest.imported_values?.relative_id) return guest;
  return {
    ...guest,
    inviter_id: relative_id,
    imported_values: { ...guest.imported_values, relative_id },
  };
}

/** What was changed in an export. The rest only echoes the list, and must not displace its memory. */
export function editedCells(known: KnownGuest, stated: StatedGuest): StatedGuest {
  const edited = new Set(changedFields<object>(known, stated) as string[]);
  if (edited.has('invitation_type') || edited.has('max_party_size')) {
    edited.add('invitation_type').add('max_party_size');
  }
  return Object.fromEntries(Object.entries(stated).filter(([field]) => edited.has(field)));
}

/** The guest, remembering whatever else is needed to recognise these rows next time. */
export function remembering<Guest extends ImportedGuest>(guest: Guest, rows: NamedRow[]): Guest {
  const names = namesOf(guest);
  const unknown = rows
    .filter((row) => row.correctedName && !names.includes(nameKey(row.guest.name)))
    .map((row) => row.guest.name);
  if (unknown.length === 0) return guest;
  const spellings = [...(guest.imported_values?.spellings ?? []), ...unknown];
  return { ...guest, imported_values: { ...guest.imported_values, spellings } };
}
