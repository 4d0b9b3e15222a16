import { type ColumnField, type GuestFields, Invalid, LIMITS } from '@dawat/domain';
import { isPlaceholder } from './cells/choices.ts';
import { partContacts } from './cells/contacts.ts';
import { garbling, shorten, unguard } from './cells/text.ts';
import type { Column } from './columns/layout.ts';
import type { StatedGuest } from './read-row.ts';
import type { TableRow } from './table.ts';

export interface RowProblem {
  row: number;
  field: keyof StatedGuest | 'events';
  /** The cell as typed, where one cell is the cause. */
  value: string | null;
  message: string;
}

export interface Cell {
  text: string;
  column: Column;
}

/** Parts a cell into what its column is for, and a phone among addresses or an address among phones. */
function sortOut(field: ColumnField, text: string): { own: string; stray?: string } {
  const isContact = field === 'email' || field === 'phone' || field === 'other_phone';
  if (!isContact || text.length > LIMITS.paragraph) return { own: text };
  const { emails, phones } = partContacts(text);
  const [own, stray] = field === 'email' ? [emails, phones] : [phones, emails];
  return stray ? { own, stray } : { own: text };
}

/** Hands out a row's cells by field, and collects what is wrong with them or left over. */
export class RowReader {
  readonly problems: RowProblem[] = [];
  /** Lines for the guest's note, so that nothing typed is lost. */
  readonly leftovers: string[] = [];
  private readonly filled = new Map<ColumnField, Cell[]>();

  constructor(
    private readonly row: TableRow,
    private readonly columns: Column[],
  ) {
    const strays: [ColumnField, Cell][] = [];
    for (const [index, typed] of row.cells.entries()) {
      const column = columns[index];
      if (!column?.field) continue;
      const text = unguard(typed);
      // Na and Nil are names.
      if (
        column.field.endsWith('name') && column.field !== 'child_name'
          ? !/[\p{L}\p{N}?]/u.test(text)
          : isPlaceholder(text)
      )
        continue;
      const { own, stray } = sortOut(column.field, text);
      if (own) this.add(column.field, { text: own, column });
      if (stray)
        strays.push([column.field === 'email' ? 'other_phone' : 'email', { text: stray, column }]);
    }
    // After the others, so that a contact in its proper column comes first.
    for (const [field, cell] of strays) this.add(field, cell);
  }

  private add(field: ColumnField, cell: Cell): void {
    this.filled.set(field, [...this.cells(field), cell]);
  }

  hasColumn(field: ColumnField): boolean {
    return this.columns.some((column) => column.field === field);
  }

  cells(field: ColumnField): Cell[] {
    return this.filled.get(field) ?? [];
  }

  /** The cells that are fit to be read. The others are reported under `field`. */
  legible(field: keyof GuestFields, from: ColumnField = field): Cell[] {
    return this.cells(from).filter(({ text }) => {
      const fault =
        text.length > LIMITS.paragraph
          ? `A cell may have at most ${LIMITS.paragraph} characters.`
          : garbling(text);
      if (fault) this.report(field, text, fault);
      return !fault;
    });
  }

  /** The good values of a field. A bad cell costs only itself, and is kept in the note. */
  values<Value>(
    field: keyof GuestFields,
    read: (text: string) => Value | Invalid,
    from: ColumnField = field,
  ): Value[] {
    return this.legible(field, from).flatMap((cell) => {
      const value = read(cell.text);
      if (!(value instanceof Invalid)) return [value];
      this.setAside(field, cell, value.message);
      return [];
    });
  }

  setAside(field: keyof GuestFields, { text, column }: Cell, message: string): void {
    this.report(field, text, `${message} What was typed is kept in the note.`);
    this.leftovers.push(`${column.heading ?? `Column ${column.letter}`}: ${text}`);
  }

  report(field: keyof GuestFields, value: string | null, message: string): void {
    this.problems.push({ row: this.row.number, field, value: value && shorten(value), message });
  }
}
