// Plain elements: drawn through the kit's components, a page of rows cannot keep up with typing.
import { Paper } from '@mantine/core';
import type { ComponentProps, ReactNode } from 'react';
import { GuestCells } from './GuestCells.tsx';
import classes from './GuestTable.module.css';
import type { ListedGuest } from './queries.ts';
import type { Selection } from './use-selection.ts';

interface Props {
  guests: ListedGuest[];
  /** Titles by event id, when the list spans events. */
  eventTitles?: Map<string, string>;
  selection: Selection;
  /** These rows belong to the previous filters, and must not be ticked under the new ones. */
  isStale: boolean;
  onOpen: (guestId: string) => void;
  onMail: (guestId: string) => void;
}

export function GuestTable({
  guests,
  eventTitles,
  selection,
  isStale,
  onOpen,
  onMail,
}: Props): ReactNode {
  const ids = guests.map(({ id }) => id);
  const tickedHere = ids.filter((id) => selection.ids.has(id)).length;
  const ticking = (guestIds: string[]): ComponentProps<'input'> => ({
    // Not `disabled`, which would make every box flicker at each keystroke.
    'aria-disabled': isStale,
    onChange: ({ currentTarget }) => isStale || selection.tick(guestIds, currentTarget.checked),
  });
  return (
    <Paper withBorder style={{ overflow: 'hidden' }}>
      <table className={classes.table} aria-busy={isStale}>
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
            <th>Guest</th>
            <th className={classes.fromDesktop}>Contact</th>
            <th className={classes.fromTablet}>Invitation</th>
            <th className={classes.fromTablet}>Delivery</th>
            <th>Answer</th>
            <td className={classes.fromTablet} />
          </tr>
        </thead>
        <tbody>
          {guests.map((guest) => (
            <tr key={guest.id} data-selected={selection.ids.has(guest.id)}>
              <td>
                <input
                  type="checkbox"
                  className={classes.tick}
                  aria-label={`Select ${guest.name}`}
                  checked={selection.ids.has(guest.id)}
                  {...ticking([guest.id])}
                />
              </td>
              <GuestCells
                guest={guest}
                eventTitle={eventTitles?.get(guest.event_id)}
                onOpen={onOpen}
                onMail={onMail}
              />
            </tr>
          ))}
        </tbody>
      </table>
    </Paper>
  );
}
