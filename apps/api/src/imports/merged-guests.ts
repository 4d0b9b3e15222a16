import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { changedFields } from '../audit/record.ts';
import { combineRows } from './combine-rows.ts';
import type { Match } from './match-guests.ts';
import type { ImportPlan } from './plan-import.ts';
import { type KnownGuest, listEventGuests } from './queries.ts';

/** Whom a row may be, merged-away guests included. */
export async function listKnownGuests(
  db: Db,
  eventId: string,
  lock?: 'lock',
): Promise<KnownGuest[]> {
  const present = await listEventGuests(db, eventId, lock);
  const former = await listFormerGuests(db, eventId);
  // The first wins a tie. A kept guest may now have the contacts of another's row.
  return [
    ...former.filter(({ imported_name }) => imported_name),
    ...present,
    ...former.filter(({ imported_name }) => !imported_name),
  ];
}

/** Their old row must not overwrite the guest who was kept, so a change in it is only reported. */
export function planMergedRows(plan: ImportPlan, { rows }: Match, former: KnownGuest): void {
  for (const { row } of rows) {
    plan.rows.push({ row, outcome: 'unchanged', changed_fields: [], guest: former });
  }
  const [{ row, guest }] = rows;
  const { stated } = combineRows({ rows, known: former });
  if (changedFields(former.imported_values ?? {}, stated).length === 0) return;
  const message = `This guest was merged into ${former.merged_into?.name}. Make this row's changes there.`;
  plan.problems.push({ row, field: 'name', value: guest.name, message });
}

async function listFormerGuests(db: Db, eventId: string): Promise<KnownGuest[]> {
  const rows = await db
    .selectFrom('merged_guest')
    .innerJoin('guest', 'guest.id', 'merged_guest.guest_id')
    .select([sql<KnownGuest>`imported_as`.as('former'), 'guest.name'])
    .where('event_id', '=', eventId)
    .where('imported_as', 'is not', null)
    .orderBy('merged_guest.id')
    .execute();
  return rows.map(({ former, ...merged_into }) => ({
    ...former,
    rsvp_status: 'pending',
    merged_into,
  }));
}
