import { type Db, INVITED_AT, type Locks, looksLikeToken, prepare, type Row } from '@dawat/db';
import { type Asked, notFound, Refusal } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { currentToken, wasEndedByMerge } from '../guests/invitations.ts';
import { LINKED_EVENTS, type LinkedEvent } from '../guests/people/other-events.ts';
import { answersOf } from '../wedding/questions/queries.ts';
import { PAGE_VERSION, type ShownEvent, shownEventAt } from '../wedding/shown-event.ts';

export type Invitation = ShownEvent &
  Asked &
  Pick<
    Row<'guest'>,
    'name' | 'source' | 'preferred_locale' | 'invitation_type' | 'max_party_size'
  > &
  Pick<Row<'invitation'>, 'guest_id' | 'token' | 'status' | 'party_size' | 'opened_at'> & {
    invitation_id: string;
    invited_at: Date | null;
    linked_events: LinkedEvent[] | null;
  };

export class EndedLink extends Refusal {
  constructor() {
    super('not_found', 'link_ended', 'This link was ended by a merge.');
  }
}

const findOwnPart = prepare((db, token: string) =>
  db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .select([
      'guest.name',
      'guest.source',
      'invitation.guest_id',
      'guest.preferred_locale',
      'guest.invitation_type',
      // A host may have recorded a party above the seats, and the guest may keep it.
      sql<number>`greatest(guest.max_party_size, invitation.party_size)`.as('max_party_size'),
      'invitation.id as invitation_id',
      'invitation.status',
      'invitation.party_size',
      'invitation.message',
      'invitation.opened_at',
      'event.slug',
      answersOf('invitation.id').as('answers'),
      INVITED_AT.as('invited_at'),
      LINKED_EVENTS,
      PAGE_VERSION,
    ])
    .where('invitation.token', '=', currentToken(token)),
);

/** All that a personal page shows. One query, and another for the first visit after an edit. */
export async function requireInvitation(db: Db, token: string): Promise<Invitation> {
  if (!looksLikeToken(token)) throw notFound('invitation');
  const [own] = await findOwnPart(db, token);
  if (!own) throw (await wasEndedByMerge(db, token)) ? new EndedLink() : notFound('invitation');
  const event = await shownEventAt(db, own);
  return { ...event, ...own, version: event.version, token };
}

/**
 * Holds a guest's deadline, questions and seats still. Guests share the event's lock, so they wait
 * for a host's edit but not for each other.
 */
export function locksToAnswer(guests: RawBuilder<boolean>): Locks {
  const events = sql<boolean>`id = (select event_id from guest where ${guests})`;
  return { events, eventMode: 'read', guests };
}

/** Self-registered guests compete for the event's seats, so their answers take turns. */
export async function locksOfLink(db: Db, token: string): Promise<Locks> {
  if (!looksLikeToken(token)) throw notFound('invitation');
  const holder = sql`(select guest_id from invitation where token = ${currentToken(token)})`;
  const locks = locksToAnswer(sql`guest.id = ${holder}`);
  return (await isSelfRegistered(db, token)).length > 0 ? { ...locks, eventMode: 'change' } : locks;
}

const isSelfRegistered = prepare((db, token: string) =>
  db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .select('guest.id')
    .where('invitation.token', '=', currentToken(token))
    .where('guest.source', '=', 'self'),
);
