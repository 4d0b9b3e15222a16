export { type DawatId, isAsExported, writeDawatId } from './cells/dawat-id.ts';
export type { Mapping } from './columns/layout.ts';
export { readGuestFile } from './read-guest-file.ts';
export type { GuestSheet } from './read-guests.ts';
export type { GuestRow, StatedGuest } from './read-row.ts';
export { fileTooLarge, unreadableFile } from './refusals.ts';
export type { RowProblem } from './row-reader.ts';
export { GUEST_COLUMNS } from './writing/guest-columns.ts';
export { type SheetColumn, writeSheet } from './writing/write-sheet.ts';
