/** Above a spreadsheet's last row, so that each sheet has numbers of its own. */
const ROWS_PER_SHEET = 10_000_000;

/** One number for a row of any sheet. In the first sheet, it is the row's own. */
export function rowKey(sheetIndex: number, row: number): number {
  return sheetIndex * ROWS_PER_SHEET + row;
}

/** Where a spreadsheet shows the row that has this key. `lists` is that of the file. */
export function placeOf(key: number, lists: string[]): { row: number; sheet?: string } {
  const sheet = lists[Math.floor(key / ROWS_PER_SHEET)];
  return { row: key % ROWS_PER_SHEET, ...(sheet !== undefined && { sheet }) };
}
