import { type Db, INVITED_AT, prepare, type Row } from '@dawat/db';
import { type Asked, notFound } from '@dawat/domain';
import { sql } from 'kysely';
import { membersOf, type StoredMember } from '../guests/households/members.ts';
import { openedBy, whyClosed } from '../guests/links.ts';
import { RSVP } from '../wedding/questions/given.ts';
import { questionsOf } from '../wedding/questions/queries.ts';

/** All that saving a guest's answer must know. */
export type AskedGuest = Omit<Asked, 'members'> &
  Pick<Row<'guest'>, 'event_id' | 'source' | 'preferred_locale'> &
  Pick<Row<'invitation'>, 'guest_id' | 'message' | 'opened_at'> &
  Pick<Row<'event'>, 'slug' | 'starts_at' | 'rsvp_deadline' | 'called_off_at' | 'capacity'> & {
    members: StoredMember[];
    invitation_id: string;
    invited_at: Date | null;
  };

export type LinkedGuest = AskedGuest & Pick<Row<'link_guest'>, 'token' | 'position'>;

const selectAsked = (db: Db) =>
  db
    .selectFrom('invitation')
    .innerJoin('place as guest', 'guest.id', 'invitation.guest_id')
    .innerJoin('household', 'household.id', 'guest.household_id')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .select(['guest.event_id', 'guest.source', 'preferred_locale'])
    .select(['invitation.guest_id', 'invitation.message', 'invitation.opened_at'])
    .select(['slug', 'starts_at', 'rsvp_deadline', 'called_off_at', 'capacity'])
    .select([
      'invitation.id as invitation_id',
      // A host may have recorded a party above the seats, and the guest may keep it.
      sql<number>`greatest(guest.max_party_size, invitation.party_size)`.as('max_party_size'),
      membersOf('guest.household_id').as('members'),
      questionsOf('event.id').as('questions'),
      RSVP.as('rsvp'),
      INVITED_AT.as('invited_at'),
    ]);

/** Also finds a deleted guest, who is merged as they return. */
export function readAsked(db: Db, guestId: string): Promise<AskedGuest> {
  return selectAsked(db)
    .where('invitation.guest_id', '=', guestId)
    .executeTakeFirstOrThrow(() => notFound('guest'));
}

const findLinked = prepare((db, token: string) =>
  selectAsked(db)
    .innerJoin(openedBy(token).as('page'), 'page.guest_id', 'invitation.guest_id')
    .select(['page.token', 'page.position'])
    .orderBy('page.position'),
);

/** The guests whom a link opens, of whom there is at least one. */
export async function readLinked(db: Db, token: string): Promise<[LinkedGuest, ...LinkedGuest[]]> {
  const [first, ...others] = await findLinked(db, token);
  if (first) return [first, ...others];
  throw await whyClosed(db, token);
}
