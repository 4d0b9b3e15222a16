import type { Db } from '@dawat/db';
import { NO_RSVP, type RsvpStatus } from '@dawat/domain';
import { sql } from 'kysely';
import { writeInvitation } from '../guests/invitations.ts';
import { readAsked } from './asked.ts';
import { writeRsvp } from './queries.ts';

export interface Rehearsed {
  guest_id: string;
  household_id: string;
  name: string;
  event_title: string;
  status: RsvpStatus;
  is_answered: boolean;
}

/** For a query on `guest`: a link may have reached the household itself, so what it did is real. */
const MAY_HAVE_LINK = sql`exists (
  select from place join invitation as own on own.guest_id = place.id
  where place.household_id = guest.household_id and (
    place.source = 'self' or own.form_hash is not null or own.link_shared_at is not null
    or own.arrived > 0
    or exists (select from hand_mark where invitation_id = own.id)
    or exists (select from guest_mail where guest_id = place.id and not rehearsal)
  )
)`;

/** The invitations that only the family can have opened or answered, while it rehearsed. */
export async function listRehearsed(db: Db): Promise<Rehearsed[]> {
  const { rows } = await sql<Rehearsed>`
    select guest_id, household_id, guest.name, title_en as event_title, status,
      status <> 'pending' or is_unsure as is_answered
    from invitation join guest on guest.id = guest_id join event on event.id = event_id
    where is_rehearsed and not is_sample and not ${MAY_HAVE_LINK}
    order by guest.name, household_id, starts_at
  `.execute(db);
  return rows;
}

/**
 * Clears those of these guests' answers that were rehearsed, and gives how many. Rehearsal's opened
 * marks and messages go too, except in a household that keeps an answer. Hold the events' locks.
 */
export async function clearRehearsal(db: Db, guestIds: string[]): Promise<number> {
  const chosen = new Set(guestIds.map((id) => id.toLowerCase()));
  const rehearsed = await listRehearsed(db);
  const keeping = new Set(
    rehearsed
      .filter(({ is_answered, guest_id }) => is_answered && !chosen.has(guest_id))
      .map(({ household_id }) => household_id),
  );
  const cleared = rehearsed.filter(({ is_answered, guest_id, household_id }) =>
    is_answered ? chosen.has(guest_id) : !keeping.has(household_id),
  );
  for (const { guest_id } of cleared) {
    await writeRsvp(db, await readAsked(db, guest_id), NO_RSVP, null);
    await writeInvitation(db, guest_id, {
      opened_at: null,
      seen_versions: [],
      message: null,
      message_at: null,
    });
  }
  return cleared.filter(({ is_answered }) => is_answered).length;
}
