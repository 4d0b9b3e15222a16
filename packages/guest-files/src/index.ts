export { type DawatId, isAsExported, writeDawatId } from './cells/dawat-id.ts';
export type { Mapping } from './columns/layout.ts';
export type { GuestSheet } from './read-guests.ts';
export type { GuestRow, StatedGuest } from './read-row.ts';
export { fileTooLarge, unreadableFile } from './refusals.ts';
export type { RowProblem } from './row-reader.ts';
export { readGuestFile, writeSheet } from './run-in-thread.ts';
export type { SheetColumn } from './writing/grid.ts';
export { GUEST_COLUMNS } from './writing/guest-columns.ts';
