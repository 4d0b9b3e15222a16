import { Anchor, Paper, Text, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { eventsQuery, titleOf } from '../../../api/events.ts';
import { keysOf } from '../../../ui/drafts.ts';
import { countOf, formatCount } from '../../../ui/format.ts';
import { Loaded } from '../../../ui/Loaded.tsx';
import { SIDE_LABELS } from '../../../ui/labels.ts';
import { SIDE_COLORS, SideMark } from '../../../ui/SideMark.tsx';
import { type EventTotals, type Totals, totalsQuery } from './queries.ts';
import classes from './Totals.module.css';

const SIDES = keysOf(SIDE_LABELS);
const SHORT_SIDES = { bride: 'Bride’s', groom: 'Groom’s', both: 'Both', none: 'None' };
const FIGURES = { households: 'Households', seats: 'Seats', coming: 'Coming' };

/** Each event's totals by side, or one event's. No filter changes them. */
export function TotalsBySide({ eventId }: { eventId: string | undefined }): ReactNode {
  const events = (useQuery(eventsQuery).data ?? []).filter(({ id }) => !eventId || id === eventId);
  return (
    <Loaded query={useQuery(totalsQuery)}>
      {({ events: all, unlisted }) => (
        <section aria-label="Totals">
          <div className={classes.cards}>
            {events.map((event) => {
              const totals = all.find(({ event_id }) => event_id === event.id);
              return totals && <Card key={event.id} title={titleOf(event)} totals={totals} />;
            })}
          </div>
          {!eventId && unlisted > 0 && (
            <Anchor component={Link} to="?is_listed=false" size="sm" display="inline-block" mt={6}>
              {countOf(unlisted, 'household')} on no event’s list
            </Anchor>
          )}
        </section>
      )}
    </Loaded>
  );
}

function Card({ title, totals }: { title: string; totals: EventTotals }): ReactNode {
  const cells = (tally: EventTotals['sides']['none']): ReactNode =>
    keysOf(FIGURES).map((figure) => <td key={figure}>{formatCount(tally[figure])}</td>);
  return (
    <Paper withBorder p="sm" className={classes.card}>
      <Title order={2} size="h3">
        {title}
      </Title>
      <SeatsOfCapacity totals={totals} />
      <SeatsBar totals={totals} />
      <table aria-label={title}>
        <thead>
          <tr>
            <td />
            {Object.values(FIGURES).map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {SIDES.filter((side) => totals.sides[side].households > 0).map((side) => (
            <tr key={side}>
              <th scope="row">
                <SideMark side={side} />
                {SHORT_SIDES[side]}
              </th>
              {cells(totals.sides[side])}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">All</th>
            {cells(totals)}
          </tr>
        </tfoot>
      </table>
      <Text size="xs" c="dimmed" mt={4}>
        {outlookOf(totals)}
      </Text>
    </Paper>
  );
}

function outlookOf({ expected, lump_sums, capacity }: EventTotals): string {
  const most = expected + lump_sums;
  const counted = lump_sums > 0 ? `, with ${formatCount(lump_sums)} in lump sums` : '';
  const start = `Up to ${formatCount(most)} may come${counted}`;
  if (capacity === null) return `${start}. No capacity is set.`;
  return most > capacity
    ? `${start}: ${formatCount(most - capacity)} too many.`
    : `${start}: ${formatCount(capacity - most)} to spare.`;
}

export function SeatsOfCapacity({ totals }: { totals: EventTotals }): ReactNode {
  const { seats, capacity, lump_sums } = totals;
  const over = capacity === null ? 0 : seats + lump_sums - capacity;
  return (
    <div className={classes.seats}>
      <b data-over={over > 0}>{formatCount(seats)}</b>
      {lump_sums > 0 && <span title="In lump sums"> + {formatCount(lump_sums)}</span>}
      {capacity !== null && ` of ${formatCount(capacity)}`}{' '}
      {seats === 1 && capacity === null ? 'seat' : 'seats'}
    </div>
  );
}

/** The seats by side, with a mark at the capacity once they pass it. The figures beside it say the same. */
export function SeatsBar({
  totals: { sides, seats, lump_sums, capacity },
}: {
  totals: EventTotals;
}): ReactNode {
  const taken = seats + lump_sums;
  const share = (count: number): string => `${(100 * count) / Math.max(1, taken, capacity ?? 0)}%`;
  return (
    <div className={classes.bar} aria-hidden>
      {SIDES.map((side) => (
        <span
          key={side}
          title={`${SIDE_LABELS[side]}: ${countOf(sides[side].seats, 'seat')}`}
          style={{ width: share(sides[side].seats), background: SIDE_COLORS[side] }}
        />
      ))}
      <span style={{ width: share(lump_sums), background: 'var(--mantine-color-dimmed)' }} />
      {capacity !== null && taken > capacity && <i style={{ left: share(capacity) }} />}
    </div>
  );
}

/** How many households each side has, which is also the key to the bars' colours. */
export function SideCounts({ sides }: { sides: Totals['sides'] }): ReactNode {
  return (
    <div className={classes.sides}>
      {SIDES.filter((side) => sides[side] > 0).map((side) => (
        <span key={side}>
          <SideMark side={side} />
          {SIDE_LABELS[side]} {formatCount(sides[side])}
        </span>
      ))}
    </div>
  );
}
