// What passes between the server and the worker, which loads nothing else of ours so as to start quickly.

export interface Job {
  bytes: Uint8Array;
  /** The sheet to read. Without it, the first with rows that is not in `passedOver`. */
  sheet: string | undefined;
  passedOver: string[];
  most: { rows: number; columns: number; characters: number };
}

export interface Sheet {
  /** `null` if no sheet has rows. */
  name: string | null;
  rows: [number: number, cells: string[]][];
}

export type Fault =
  | { cause: 'damaged' | 'not_a_workbook' | 'too_large' | 'too_many_rows' | 'no_such_sheet' }
  | { cause: 'too_many_columns'; row: number };

export type Outcome = (Sheet & { sheets: string[] }) | Fault;

export class Unreadable extends Error {
  constructor(readonly fault: Fault) {
    super(fault.cause);
  }
}
