import type { Db } from '@dawat/db';
import { toAsciiDigits } from '@dawat/domain';
import { type Expression, type RawBuilder, type SqlBool, sql } from 'kysely';
import { matchesName } from '../guests/search.ts';
import type { DoorCount, DoorGuest } from './schemas.ts';

/** A search uses no more of a phone than is shown, or guesses would give away the rest. */
const PHONE_DIGITS = 4;
const MOST_FOUND = 20;

export async function findDoorGuests(
  db: Db,
  eventId: string,
  condition: Expression<SqlBool>,
): Promise<{ total: number; items: DoorGuest[] }> {
  const rows = await db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select(['guest.id', 'guest.event_id', 'guest.name', 'guest.known_as', 'guest.max_party_size'])
    .select(['invitation.status as rsvp_status', 'invitation.party_size', 'invitation.arrived'])
    .select(sql<string | null>`right(guest.phone, ${PHONE_DIGITS})`.as('phone_ending'))
    .select(({ fn }) => fn.countAll<number>().over().as('total'))
    .where('guest.event_id', '=', eventId)
    .where(condition)
    .orderBy('guest.name')
    .orderBy('guest.id')
    .limit(MOST_FOUND)
    .execute();
  return { total: rows[0]?.total ?? 0, items: rows.map(({ total: _, ...guest }) => guest) };
}

export function matchesAtDoor(typed: string): RawBuilder<boolean> {
  const digits = toAsciiDigits(typed).replace(/[\s()+.\p{Pd}]/gu, '');
  if (!/^\d+$/.test(digits)) return matchesName(typed);
  return sql`guest.phone like ${`%${digits.slice(-PHONE_DIGITS)}`}`;
}

function walkInsOf(eventId: string): RawBuilder<number> {
  return sql`(select coalesce(sum(arrived), 0) from walk_in where event_id = ${eventId})`;
}

/** For a query that gathers all of the event's invitations. */
export function arrivalsOf(eventId: string): RawBuilder<number> {
  return sql`coalesce(sum(invitation.arrived), 0) + ${walkInsOf(eventId)}`;
}

export function countArrivals(db: Db, eventId: string): Promise<DoorCount> {
  return db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select([
      sql<number>`coalesce(sum(party_size), 0)`.as('expected'),
      arrivalsOf(eventId).as('arrived'),
      walkInsOf(eventId).as('walk_ins'),
    ])
    .where('guest.event_id', '=', eventId)
    .executeTakeFirstOrThrow();
}
