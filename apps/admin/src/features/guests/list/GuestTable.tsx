// Plain elements: drawn through the kit's components, a page of rows cannot keep up with typing.
import { Paper } from '@mantine/core';
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react';
import classes from './GuestTable.module.css';
import type { Selection } from './use-selection.ts';

interface Props<Row> extends Pick<ComponentProps<'table'>, 'className' | 'style'> {
  rows: Row[];
  headings: ReactNode;
  cells: (row: Row) => ReactNode;
  selection: Selection;
  /** These rows belong to the previous filters, and must not be ticked under the new ones. */
  isStale: boolean;
}

/** Rows that can be selected, of guests or of households. */
export function GuestTable<Row extends { id: string; name: string }>({
  rows,
  headings,
  cells,
  selection,
  isStale,
  className = '',
  style,
}: Props<Row>): ReactNode {
  const ids = rows.map(({ id }) => id);
  const tickedHere = ids.filter((id) => selection.ids.has(id)).length;
  const ticking = (some: string[]): ComponentProps<'input'> => ({
    // Not `disabled`, which would make every box flicker at each keystroke.
    'aria-disabled': isStale,
    onChange: ({ currentTarget }) => isStale || selection.tick(some, currentTarget.checked),
  });
  return (
    <Paper withBorder style={{ overflow: 'clip' }}>
      <table
        className={`${classes.table} ${className}`}
        style={style}
        aria-busy={isStale}
        onKeyDown={moveByArrow}
      >
        <thead>
          <tr>
            <td>
              <input
                type="checkbox"
                className={classes.tick}
                aria-label="Select this page"
                ref={(input) => {
                  if (input) input.indeterminate = tickedHere > 0 && tickedHere < ids.length;
                }}
                checked={tickedHere > 0 && tickedHere === ids.length}
                {...ticking(ids)}
              />
            </td>
            {headings}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id} data-selected={selection.ids.has(row.id)}>
              <td>
                <input
                  type="checkbox"
                  className={classes.tick}
                  aria-label={`Select ${row.name}`}
                  checked={selection.ids.has(row.id)}
                  {...ticking([row.id])}
                />
              </td>
              {cells(row)}
            </tr>
          ))}
        </tbody>
      </table>
    </Paper>
  );
}

const STEPS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The arrow keys go to the next control in their direction, as in a spreadsheet. */
function moveByArrow(event: KeyboardEvent<HTMLTableElement>): void {
  const step = STEPS[event.key];
  const from = (event.target as Element).closest<HTMLTableCellElement>('td, th');
  if (!step || !from || event.altKey || event.metaKey) return;
  const { rowIndex } = from.parentElement as HTMLTableRowElement;
  for (let far = 1; ; far += 1) {
    const cell =
      event.currentTarget.rows[rowIndex + far * step[0]]?.cells[from.cellIndex + far * step[1]];
    if (!cell) return;
    const control = cell.querySelector<HTMLElement>('input, button, a');
    if (!control) continue;
    event.preventDefault();
    control.focus();
    return;
  }
}
