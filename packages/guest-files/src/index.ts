export type { Column, Mapping } from './columns/layout.ts';
export { readFile } from './formats/read-file.ts';
export { readTable } from './formats/read-table.ts';
export { type GuestFile, type GuestSheet, readGuests } from './read-guests.ts';
export type { GuestRow, StatedGuest } from './read-row.ts';
export { fileTooLarge, unreadableFile } from './refusals.ts';
export type { RowProblem } from './row-reader.ts';
export type { Table } from './table.ts';
