export { readTable } from '../formats/read-file.ts';
export { readGuests } from '../read-guests.ts';
