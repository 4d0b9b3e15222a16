import { type Db, INVITED_AT, looksLikeToken, prepare, type Row } from '@dawat/db';
import { type Asked, notFound, Refusal } from '@dawat/domain';
import { sql } from 'kysely';
import { currentToken, wasEndedByMerge } from '../guests/invitations.ts';
import { LINKED_CEREMONIES, type LinkedCeremony } from '../guests/people/other-events.ts';
import { answersOf } from '../wedding/questions/queries.ts';
import { PAGE_VERSION, type ShownEvent, shownEventAt } from '../wedding/shown-event.ts';

export type Invitation = ShownEvent &
  Asked &
  Pick<Row<'guest'>, 'name' | 'preferred_locale' | 'invitation_type' | 'max_party_size'> &
  Pick<Row<'invitation'>, 'token' | 'status' | 'party_size' | 'opened_at'> & {
    invitation_id: string;
    invited_at: Date | null;
    linked_ceremonies: LinkedCeremony[] | null;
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
      LINKED_CEREMONIES,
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
