export { readTable } from '../formats/read-table.ts';
export { readGuests } from '../read-guests.ts';
