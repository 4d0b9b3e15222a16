import type { Db, Row } from '@dawat/db';
import { DOOR_PHONE_DIGITS } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { openedBy } from '../../guests/links.ts';
import { isAmong } from '../../guests/queries.ts';
import type { DoorCount, DoorGuest } from './schemas.ts';

/** In the order of the ids. */
export function findDoorGuests(db: Db, guestIds: string[]): Promise<DoorGuest[]> {
  return db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select(['guest.id', 'guest.event_id', 'guest.name', 'guest.known_as', 'guest.max_party_size'])
    .select(['invitation.status as rsvp_status', 'invitation.party_size', 'invitation.arrived'])
    .select(sql<string | null>`right(guest.phone, ${DOOR_PHONE_DIGITS})`.as('phone_ending'))
    .where(isAmong(guestIds))
    .orderBy(sql`array_position(${guestIds}::uuid[], guest.id)`)
    .execute();
}

export interface CodeHolder {
  event_id: string;
  title_en: string;
  title_bn: string | null;
  /** The same person's guest in the event of this door, if they are on its list. */
  guest_id: string | null;
}

/** The door's own event if the link opens it, and else its first. */
export function findCodeHolder(
  db: Db,
  token: string,
  doorEventId: string,
): Promise<CodeHolder | undefined> {
  return db
    .selectFrom(openedBy(token).as('opened'))
    .innerJoin('guest', 'guest.id', 'opened.guest_id')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .leftJoin('guest as here', (join) =>
      join
        .onRef('here.household_id', '=', 'guest.household_id')
        .on('here.event_id', '=', doorEventId),
    )
    .select(['guest.event_id', 'event.title_en', 'event.title_bn', 'here.id as guest_id'])
    .orderBy(sql`guest.event_id <> ${doorEventId}, position`)
    .executeTakeFirst();
}

/** Whether the tap is new. */
export async function rememberTap(db: Db, guest_id: string, id: string): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('check_in_tap')
    .values({ guest_id, id })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}

/** Adds a walk-in, or with an `arrived` of 0 undoes one. Whether that changed anything. */
export async function writeWalkIn(db: Db, walkIn: Row<'walk_in'>): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('walk_in')
    .values(walkIn)
    .onConflict((conflict) =>
      conflict
        .columns(['event_id', 'id'])
        .doUpdateSet({ arrived: 0 })
        .where('excluded.arrived', '=', 0)
        .where('walk_in.arrived', '>', 0),
    )
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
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

export async function eraseWalkIns(db: Db): Promise<void> {
  await db.deleteFrom('walk_in').execute();
}
