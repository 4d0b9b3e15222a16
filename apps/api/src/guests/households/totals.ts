import type { Db } from '@dawat/db';
import { type Actor, SIDES } from '@dawat/domain';
import { sql } from 'kysely';
import { type Static, Type } from 'typebox';
import { householdInReach, inReach } from '../../core/reach.ts';
import { Id, Nullable, Strict } from '../../core/schemas.ts';
import { listEvents } from '../../wedding/events/queries.ts';
import { IS_LISTED } from '../filters.ts';

const Count = Type.Integer();

const Tally = Strict({
  households: Count,
  seats: Type.Integer({ description: 'Offered, whatever the answer.' }),
  coming: Type.Integer({ description: 'People who have accepted.' }),
  expected: Type.Integer({
    description: 'Those coming, and the seats of all who have not answered.',
  }),
});
type Tally = Static<typeof Tally>;

export const Totals = Strict({
  households: Count,
  unlisted: Type.Integer({ description: "Households on no event's list." }),
  sides: Strict({ bride: Count, groom: Count, both: Count, none: Count }),
  events: Type.Array(
    Strict({
      event_id: Id,
      capacity: Nullable(Count),
      lump_sums: Type.Integer({ description: 'People who are counted with no invitation.' }),
      ...Tally.properties,
      sides: Strict({ bride: Tally, groom: Tally, both: Tally, none: Tally }),
    }),
  ),
});
export type Totals = Static<typeof Totals>;

type SideKey = keyof Totals['sides'];

const SIDE = sql<SideKey>`coalesce(side, 'none')`.as('side');
const NOBODY: Tally = { households: 0, seats: 0, coming: 0, expected: 0 };

/** Of the households and events that the actor sees. */
export async function readTotals(db: Db, actor: Actor): Promise<Totals> {
  const [events, bySide, tallies, lumpSums] = await Promise.all([
    listEvents(db, actor),
    db
      .selectFrom('household')
      .select([SIDE, sql<number>`count(*)`.as('households')])
      .select(sql<number>`count(*) filter (where not ${IS_LISTED})`.as('unlisted'))
      .where(householdInReach(actor))
      .groupBy('household.side')
      .execute(),
    tally(db, actor),
    db.selectFrom('lump_sum').select(['event_id', 'heads']).execute(),
  ]);
  return {
    households: sum(bySide, 'households'),
    unlisted: sum(bySide, 'unlisted'),
    sides: forEachSide((side) => bySide.find((row) => row.side === side)?.households ?? 0),
    events: events.map(({ id, capacity }) => {
      const own = tallies.filter(({ event_id }) => event_id === id);
      return {
        event_id: id,
        capacity,
        lump_sums: sum(
          lumpSums.filter(({ event_id }) => event_id === id),
          'heads',
        ),
        households: sum(own, 'households'),
        seats: sum(own, 'seats'),
        coming: sum(own, 'coming'),
        expected: sum(own, 'expected'),
        sides: forEachSide((side) => own.find((row) => row.side === side) ?? NOBODY),
      };
    }),
  };
}

async function tally(
  db: Db,
  actor: Actor,
): Promise<(Tally & { event_id: string; side: SideKey })[]> {
  // Not a join: without fresh statistics, that may scan the invitations once for each guest.
  const { rows } = await sql<Tally & { event_id: string; side: SideKey }>`
    select event_id, ${SIDE}, count(*) as households,
      -- Nobody offered a self-registered guest more seats than they asked for.
      sum(case source when 'self' then coalesce(party_size, 1) else max_party_size end) as seats,
      coalesce(sum(party_size), 0) as coming,
      sum(case status when 'pending' then max_party_size else coalesce(party_size, 0) end) as expected
    from guest, lateral (select status, party_size from invitation where guest_id = guest.id limit 1) as answer
    where ${inReach(actor, 'guest.event_id')}
    group by event_id, guest.side
  `.execute(db);
  return rows;
}

function sum<Field extends string>(rows: Record<Field, number>[], field: Field): number {
  return rows.reduce((total, row) => total + row[field], 0);
}

function forEachSide<Value>(read: (side: SideKey) => Value): Record<SideKey, Value> {
  const sides = [...SIDES, 'none' as const];
  return Object.fromEntries(sides.map((side) => [side, read(side)])) as Record<SideKey, Value>;
}
