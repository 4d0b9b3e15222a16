import { type Db, INVITED_AT, prepare, type Row } from '@dawat/db';
import { type Answers, notFound, type Question, Refusal } from '@dawat/domain';
import { sql } from 'kysely';
import { looksLikePageToken, openedBy, wasEndedByMerge } from '../guests/links.ts';
import { answersOf } from '../wedding/questions/queries.ts';
import { PAGE_VERSION, type ShownEvent, shownEventAt } from '../wedding/shown-event.ts';

interface LinkedEvent {
  page_token: string;
  title_en: string;
  title_bn: string | null;
  starts_at: string;
  time_zone: string | null;
}

export type Invitation = ShownEvent &
  Pick<
    Row<'guest'>,
    'name' | 'source' | 'preferred_locale' | 'invitation_type' | 'max_party_size'
  > &
  Pick<Row<'invitation'>, 'guest_id' | 'status' | 'party_size' | 'message' | 'opened_at'> &
  Pick<Row<'link_guest'>, 'token' | 'page_token'> & {
    invitation_id: string;
    answers: Answers;
    questions: Question[];
    invited_at: Date | null;
    linked_events: LinkedEvent[] | null;
  };

export class EndedLink extends Refusal {
  constructor() {
    super('not_found', 'link_ended', 'This link was ended by a merge.');
  }
}

/** For a query on `page`: the other events that its link opens and that are not called off, or null. */
const LINKED_EVENTS = sql<LinkedEvent[] | null>`(
  select json_agg(linked order by linked.starts_at)
  from link_guest as other, lateral (
    select page_token, title_en, title_bn, starts_at, time_zone
    from guest join event on event.id = event_id
    where guest.id = other.guest_id and called_off_at is null
    -- Keeps the planner from starting at the events.
    offset 0
  ) as linked
  where other.token = page.token and other.position <> page.position
)`.as('linked_events');

const findOwnPart = prepare((db, pageToken: string) =>
  db
    .selectFrom(
      sql<Row<'link_guest'>>`(
        select * from ${openedBy(pageToken)} as opened order by page_token <> ${pageToken}, position limit 1
      )`.as('page'),
    )
    .innerJoin('invitation', 'invitation.guest_id', 'page.guest_id')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .select([
      'page.token',
      'page.page_token',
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
    ]),
);

/**
 * All that a personal page shows: this event, or the link's next if its guest is deleted. One
 * query, and another for the first visit after an edit.
 */
export async function openLink(db: Db, pageToken: string): Promise<Invitation> {
  if (!looksLikePageToken(pageToken)) throw notFound('invitation');
  const [own] = await findOwnPart(db, pageToken);
  if (!own) throw (await wasEndedByMerge(db, pageToken)) ? new EndedLink() : notFound('invitation');
  const event = await shownEventAt(db, own);
  return { ...event, ...own, version: event.version };
}

/** As `openLink`, but never another event's, so that an old form answers nothing but its own. */
export async function requireInvitation(db: Db, pageToken: string): Promise<Invitation> {
  const invitation = await openLink(db, pageToken);
  if (invitation.page_token !== pageToken) throw notFound('invitation');
  return invitation;
}
