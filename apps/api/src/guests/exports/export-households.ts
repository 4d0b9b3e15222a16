import type { Db } from '@dawat/db';
import type { Details } from '@dawat/domain';
import { type Actor, type Member, type Side, toWallTime } from '@dawat/domain';
import { HOUSEHOLD_COLUMNS, type SheetColumn, writeDawatId, writeSheet } from '@dawat/guest-files';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { inReach } from '../../core/reach.ts';
import { listEvents } from '../../wedding/events/queries.ts';
import { rehearsalOf } from '../../wedding/events/rehearsal.ts';
import { requireWedding } from '../../wedding/queries.ts';
import { listQuestions } from '../../wedding/questions/queries.ts';
import { householdMatches } from '../filters.ts';
import { MEMBERS } from '../households/queries.ts';
import type { HouseholdFilters } from '../households/schemas.ts';
import { markLinksShared } from '../invitations.ts';
import type { Timed } from '../to-do.ts';
import { answerColumns } from './columns.ts';
import type { Download } from './export-guests.ts';
import { type ExportedGuest, listExportedGuests } from './queries.ts';
import type { HouseholdExportRequest } from './schemas.ts';

type Row = Details & { id: string; side: Side | null; members: Member[] };

/** A row for each household: its details, its seats at each of the actor's events, then its answers. */
export async function exportHouseholds(
  context: Context,
  actor: Actor,
  { format = 'xlsx', links = false, household_ids, ...filters }: HouseholdExportRequest,
): Promise<Download> {
  const { publicUrl, clock } = context;
  const { time_zone } = await requireWedding(context.db);
  // Undoing an import spares guests whose links are out, so the two must not overlap.
  const locks = links ? { events: inReach(actor, 'event.id') } : {};
  const { rows, lists } = await inTransaction(context, locks, async (tx) => {
    const rows = await listRows(tx.db, actor, { ...filters, now: clock.now() }, household_ids);
    const exported = new Set(rows.map(({ id }) => id));
    const lists = [];
    for (const event of await listEvents(tx.db, actor)) {
      const listed = await listExportedGuests(tx.db, { event_id: event.id });
      const guests = listed.filter(({ household_id }) => exported.has(household_id));
      if (event.is_sample && guests.length === 0) continue;
      if (links) await markLinksShared(tx.db, guests, clock.now());
      await recordAudit(tx, actor, {
        action: 'guest.exported',
        eventId: event.id,
        details: { format, guests: guests.length, links },
      });
      lists.push({ event, guests, questions: await listQuestions(tx.db, event.id) });
    }
    const details = { format, households: rows.length, links };
    await recordAudit(tx, actor, { action: 'household.exported', details });
    return { rows, lists };
  });

  const seats: SheetColumn<Row>[] = [];
  const answers: SheetColumn<Row>[] = [];
  const sealedSeats = new Map(rows.map(({ id }): [string, Record<string, number>] => [id, {}]));
  const said = new Set<string>();
  for (const { event, guests, questions } of lists) {
    for (const { household_id, max_party_size } of guests)
      Object.assign(sealedSeats.get(household_id) ?? {}, { [`seats:${event.id}`]: max_party_size });
    const guestOf = new Map(
      guests.map((guest) => [guest.household_id, withMessageOnce(guest, said)]),
    );
    const title = event.title_en;
    seats.push({ heading: title, width: 14, cell: ({ id }) => guestOf.get(id)?.max_party_size });
    const linking = links ? { publicUrl, rehearsal: rehearsalOf(context, event) } : undefined;
    for (const { heading, width, cell } of answerColumns(
      questions,
      event.time_zone ?? time_zone,
      linking,
    )) {
      answers.push({
        // The import passes over every heading that starts so.
        heading:
          heading === 'Answer'
            ? `Answer: ${title}`
            : `Answer: ${title}, ${heading.replace('Answer: ', '')}`,
        width: Math.max(width, 22),
        cell({ id }) {
          const guest = guestOf.get(id);
          return guest && cell(guest);
        },
      });
    }
  }
  const columns = [
    ...HOUSEHOLD_COLUMNS,
    ...seats,
    ...answers,
    {
      heading: 'Dawat ID',
      width: 38,
      cell: (row: Row) =>
        writeDawatId(row, {
          side: row.side,
          members: row.members.map(({ name, is_child }) => ({ name, is_child })),
          ...sealedSeats.get(row.id),
        }),
    },
  ];
  const today = toWallTime(clock.now(), time_zone).slice(0, 10);
  const stamp = links && lists.some(({ event }) => rehearsalOf(context, event)) ? '-rehearsal' : '';
  return {
    name: `wedding-guests-${today}${stamp}`,
    format,
    bytes: await writeSheet(format, columns, rows),
  };
}

/** A message to several events' hosts is shown under the first. */
function withMessageOnce(guest: ExportedGuest, said: Set<string>): ExportedGuest {
  const key = `${guest.household_id} ${guest.message}`;
  if (said.has(key)) return { ...guest, message: null };
  said.add(key);
  return guest;
}

function listRows(
  db: Db,
  actor: Actor,
  filters: Timed<HouseholdFilters>,
  ids?: string[],
): Promise<Row[]> {
  return db
    .selectFrom('household')
    .select(['id', 'name', 'phone', 'email', 'postal_address', 'preferred_locale', 'known_as'])
    .select(['tags', 'note', 'side', MEMBERS])
    .where(householdMatches(filters, actor))
    .where(ids ? sql<boolean>`id = any(${ids}::uuid[])` : sql<boolean>`true`)
    .orderBy(sql`lower(name), id`)
    .execute();
}
