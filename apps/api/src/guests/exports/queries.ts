import type { Db } from '@dawat/db';
import {
  type GuestFields,
  type GuestSource,
  type Rsvp,
  type RsvpStatus,
  seatsKept,
} from '@dawat/domain';
import { OWN_TOKEN } from '@dawat/worker';
import { sql } from 'kysely';
import { RSVP } from '../../wedding/questions/given.ts';
import { CHILDREN_COMING } from '../attendance.ts';
import { matchesFilters } from '../filters.ts';
import { membersOf, type StoredMember } from '../households/members.ts';
import { isAmong } from '../queries.ts';
import type { GuestFilters } from '../schemas.ts';
import type { Timed } from '../to-do.ts';

export interface ExportedGuest extends GuestFields {
  id: string;
  household_id: string;
  source: GuestSource;
  token: string;
  status: RsvpStatus;
  party_size: number | null;
  answered_at: Date | null;
  message: string | null;
  rsvp: Rsvp;
  children_coming: number;
  members: StoredMember[];
}

/** For paper and files, where a guest's seats read as a promise. */
export async function listExportedGuests(
  db: Db,
  filters: Timed<GuestFilters & { event_id: string }>,
  guestIds?: string[],
): Promise<ExportedGuest[]> {
  const guests = await db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select([
      'guest.id',
      'household_id',
      'name',
      'phone',
      'email',
      'postal_address',
      'preferred_locale',
    ])
    .select(['invitation_type', 'max_party_size', 'known_as', 'tags', 'note', 'source'])
    .select([OWN_TOKEN.as('token'), 'status', 'party_size', 'answered_at', 'message'])
    .select([
      RSVP.as('rsvp'),
      CHILDREN_COMING.as('children_coming'),
      membersOf('guest.household_id').as('members'),
    ])
    .where(matchesFilters(filters))
    .where(guestIds ? isAmong(guestIds) : sql<boolean>`true`)
    .orderBy(sql`lower(guest.name), guest.id`)
    .execute();
  return guests.map((guest) => ({ ...guest, max_party_size: seatsKept(guest) }));
}
