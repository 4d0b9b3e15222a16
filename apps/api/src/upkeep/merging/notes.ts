import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { writeHouseholds } from '../../guests/households/write-households.ts';

/** For a query on `guest`: whether every co-host who sees the household also has this event. */
const IS_OPEN_TO_ALL = sql<boolean>`not exists (
  select admin_user_id from role_grant join admin_user on admin_user.id = admin_user_id
  where role = 'co_host' and ended_at is null
    and event_id in (select event_id from place where household_id = guest.household_id)
  except select admin_user_id from role_grant where event_id = guest.event_id
)`;

/** Adds lines about a guest to their household's note, or to the owner's if a co-host may not read them. */
export async function noteAboutEvent(db: Db, guestId: string, lines: string[]): Promise<void> {
  if (lines.length === 0) return;
  const { id, title_en, isOpen, events, ...notes } = await db
    .selectFrom('guest')
    .innerJoin('household', 'household.id', 'guest.household_id')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .select([
      'household.id',
      'household.note',
      'owner_note',
      'title_en',
      IS_OPEN_TO_ALL.as('isOpen'),
    ])
    .select(
      sql<number>`(select count(*) from guest where household_id = household.id)`.as('events'),
    )
    .where('guest.id', '=', guestId)
    .executeTakeFirstOrThrow();
  const field = isOpen ? 'note' : 'owner_note';
  const said = lines.map((line) => (events > 1 ? `${title_en}: ${line}` : line));
  await writeHouseholds(db, [{ id, [field]: [notes[field], ...said].filter(Boolean).join('\n') }]);
}

/** A co-host's merge keeps these too, though she reads neither. */
export async function joinOwnerNotes(db: Db, keptId: string, mergedId: string): Promise<void> {
  const both = await db
    .selectFrom('household')
    .select('owner_note')
    .where('id', 'in', [keptId, mergedId])
    .orderBy(sql`id <> ${keptId}`)
    .execute();
  const notes = new Set(both.flatMap(({ owner_note }) => owner_note ?? []));
  await writeHouseholds(db, [{ id: keptId, owner_note: [...notes].join('\n') || null }]);
}
