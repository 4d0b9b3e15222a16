export { readTable } from '../formats/read-file.ts';
export { readGuests } from '../read-guests.ts';
export { row, workbook } from './workbooks.ts';
