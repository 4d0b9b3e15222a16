import { formatPhone, seatsKept } from '@dawat/domain';
import { useMediaQuery } from '@mantine/hooks';
import { useQuery } from '@tanstack/react-query';
import { type CSSProperties, memo, type ReactNode } from 'react';
import { Link } from 'react-router';
import { type Event, titleOf } from '../../../api/events.ts';
import { canJoin, type Household } from '../../../api/households.ts';
import { countOf, formatCount } from '../../../ui/format.ts';
import { Standing } from '../../../ui/GuestStatus.tsx';
import { GuestTable } from './GuestTable.tsx';
import classes from './HouseholdTable.module.css';
import { NameCell } from './NameCell.tsx';
import { type EventTotals, totalsQuery } from './queries.ts';
import { SeatsBar, SeatsOfCapacity, SideCounts } from './Totals.tsx';
import type { Selection } from './use-selection.ts';
import { type Ticking, useTicking } from './use-ticking.tsx';

/** In pixels: an event's column, and all that the screen needs beside those. */
const [COLUMN_WIDTH, OTHER_WIDTH] = [122, 520];
const MOST_COLUMNS = 8;

interface Props {
  households: Household[];
  events: Event[];
  selection: Selection;
  isStale: boolean;
  onOpen: (householdId: string, eventId?: string) => void;
}

/** A column for each event. Where there is no room for those, the events go under the name. */
export function HouseholdTable({ households, events, onOpen, ...table }: Props): ReactNode {
  const totals = useQuery(totalsQuery).data;
  const { tick, pending, question } = useTicking();
  const width = OTHER_WIDTH + events.length * COLUMN_WIDTH;
  const isWide = useMediaQuery(`(min-width: ${width}px)`, false, {
    getInitialValueInEffect: false,
  });
  const hasColumns = isWide && events.length <= MOST_COLUMNS;
  return (
    <>
      <GuestTable
        {...table}
        className={hasColumns ? classes.columns : classes.stacked}
        style={{ '--events': Math.max(1, events.length) } as CSSProperties}
        rows={households}
        headings={
          <>
            <th scope="col">
              Household
              {hasColumns && totals && <SideCounts sides={totals.sides} />}
            </th>
            {events.map((event) => (
              <th key={event.id} scope="col" className={classes.heading}>
                {hasColumns ? (
                  <EventHeading
                    event={event}
                    totals={totals?.events.find(({ event_id }) => event_id === event.id)}
                  />
                ) : (
                  event.title_en
                )}
              </th>
            ))}
          </>
        }
        cells={(household) => (
          <HouseholdCells
            household={household}
            events={events}
            pending={pending[household.id]}
            tick={tick}
            onOpen={onOpen}
          />
        )}
      />
      {question}
    </>
  );
}

function EventHeading({ event, totals }: { event: Event; totals?: EventTotals }): ReactNode {
  return (
    <>
      <Link to={`?event_id=${event.id}`} title={titleOf(event)}>
        {event.title_en}
      </Link>
      {event.called_off_at && <div className={classes.figures}>Called off</div>}
      {totals && (
        <div className={classes.figures}>
          <div>{countOf(totals.households, 'household')}</div>
          <SeatsOfCapacity totals={totals} />
          <SeatsBar totals={totals} />
          <div>{formatCount(totals.coming)} coming</div>
        </div>
      )}
    </>
  );
}

interface CellsProps extends Pick<Props, 'events' | 'onOpen'> {
  household: Household;
  pending: Ticking['pending'][string];
  tick: Ticking['tick'];
}

// Memoised, so that a tick redraws only its own row.
const HouseholdCells = memo(
  ({ household, events, pending, tick, onOpen }: CellsProps): ReactNode => {
    const { id, name, members, phone, guests } = household;
    const more = members.length > 0 ? countOf(members.length, 'member') : null;
    return (
      <>
        <NameCell
          of={household}
          more={[more, phone && formatPhone(phone).replaceAll(' ', '\u00a0')]}
          onOpen={() => onOpen(id)}
        />
        {events.map((event) => {
          const guest = guests.find(({ event_id }) => event_id === event.id);
          if (!guest && !canJoin(household, event, events))
            return <td key={event.id} className={classes.closed} />;
          const title = <span className={classes.title}>{event.title_en}</span>;
          return (
            <td key={event.id} className={classes.cell} data-listed={Boolean(guest)}>
              <label>
                <input
                  type="checkbox"
                  aria-label={`${name} at ${event.title_en}`}
                  checked={pending?.[event.id] ?? Boolean(guest)}
                  onChange={() => pending?.[event.id] === undefined && tick(household, event)}
                />
                {!guest && title}
              </label>
              {guest && (
                // The name opens the same dialog, so the keyboard is spared this stop.
                <button type="button" tabIndex={-1} onClick={() => onOpen(id, event.id)}>
                  <span className={classes.seats}>
                    {title}
                    <span>
                      {seatsKept(guest)}
                      <span className={classes.word}>
                        {' '}
                        {seatsKept(guest) === 1 ? 'seat' : 'seats'}
                      </span>
                    </span>
                  </span>
                  <Standing guest={guest} />
                </button>
              )}
            </td>
          );
        })}
      </>
    );
  },
);
