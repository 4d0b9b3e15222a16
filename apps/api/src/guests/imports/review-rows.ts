import { type FieldError, Invalid, invalidFields, LIMITS, line } from '@dawat/domain';
import type { GuestRow } from '@dawat/guest-files';
import type { RowReview } from './schemas.ts';

/** A row with what the admin decided about it in the preview. */
export interface ReviewedRow extends GuestRow {
  isUnticked?: boolean;
  /** `guest.name` stays as the file spells it, so that the row is recognised next time. */
  correctedName?: string;
}

export function reviewRows(
  fileRows: GuestRow[],
  { unticked = [], names = {} }: RowReview = {},
): ReviewedRow[] {
  const rows = new Map(fileRows.map((row): [string, ReviewedRow] => [`${row.row}`, { ...row }]));
  const errors: FieldError[] = [];
  for (const number of unticked) {
    // The number may be of a row that another mapping made a guest, and is then out already.
    const row = rows.get(`${number}`);
    if (row) row.isUnticked = true;
  }
  for (const [number, typed] of Object.entries(names)) {
    const field = `review.names.${number}`;
    const row = rows.get(number);
    const name = line(LIMITS.name)(typed);
    if (!row) errors.push({ field, message: 'The file has no guest in this row.' });
    else if (name instanceof Invalid) errors.push({ field, message: name.message });
    else row.correctedName = name;
  }
  if (errors.length > 0) throw invalidFields(errors);
  return [...rows.values()];
}
