import { type Db, looksLikeToken, type Row } from '@dawat/db';
import { type Asked, notFound } from '@dawat/domain';
import type { CardView } from '@dawat/render';
import { cardColumn, type WhichCard, withCardView } from '../cards/card-view.ts';
import { looksLikeSlug } from '../events/slug.ts';
import { answersOf, questionsOf } from '../questions/queries.ts';

const EVENT_COLUMNS = [
  'event.ceremony',
  'event.theme',
  'event.slug',
  'event.title_en',
  'event.title_bn',
  'event.starts_at',
  'event.ends_at',
  'event.time_zone',
  'event.venue',
  'event.venue_bn',
  'event.address',
  'event.address_bn',
  'event.map_url',
  'event.dress_code',
  'event.information',
  'event.rsvp_deadline',
  'event.invitation_messages',
  'event.called_off_at',
  'event.slug',
  'event.calendar_sequence',
  'event.time_changed_at',
  'event.place_changed_at',
  'event.host_name_1',
  'event.host_name_2',
  'event.host_phone',
  'wedding.bride_name',
  'wedding.bride_name_bn',
  'wedding.groom_name',
  'wedding.groom_name_bn',
  'wedding.host_contact_phone',
  'wedding.time_zone as wedding_time_zone',
  'wedding.invitation_messages as wedding_invitation_messages',
] as const;

type ColumnsOf<Table extends 'event' | 'wedding'> = Pick<
  Row<Table>,
  {
    [Name in keyof Row<Table> & string]: `${Table}.${Name}` extends (typeof EVENT_COLUMNS)[number]
      ? Name
      : never;
  }[keyof Row<Table> & string]
>;

export interface ShownEvent extends ColumnsOf<'event'>, ColumnsOf<'wedding'> {
  card: CardView | null;
  wedding_time_zone: string;
  wedding_invitation_messages: Row<'wedding'>['invitation_messages'];
}

export type Invitation = ShownEvent &
  Asked &
  Pick<Row<'guest'>, 'name' | 'preferred_locale' | 'invitation_type' | 'max_party_size'> &
  Pick<Row<'invitation'>, 'token' | 'status' | 'party_size' | 'opened_at'> & {
    invitation_id: string;
  };

/** All that a personal page shows, in one query. */
export async function requireInvitation(db: Db, token: string): Promise<Invitation> {
  if (!looksLikeToken(token)) throw notFound('invitation');
  return db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .innerJoin('wedding', 'wedding.id', 'event.wedding_id')
    .select(EVENT_COLUMNS)
    .select(cardColumn('published'))
    .select([
      'guest.name',
      'guest.preferred_locale',
      'guest.invitation_type',
      'guest.max_party_size',
      'invitation.token',
      'invitation.status',
      'invitation.party_size',
      'invitation.opened_at',
    ])
    .select([
      'invitation.id as invitation_id',
      'invitation.message',
      questionsOf('event.id').as('questions'),
      answersOf('invitation.id').as('answers'),
    ])
    .where('invitation.token', '=', token)
    .executeTakeFirstOrThrow(() => notFound('invitation'))
    .then((row) => withCardView(db, row));
}

export type PublicEvent = ShownEvent & Pick<Row<'event'>, 'id' | 'slug' | 'open_rsvp'>;

export async function requirePublicEvent(
  db: Db,
  typedSlug: string,
  card: WhichCard = 'published',
): Promise<PublicEvent> {
  // It is typed from print, on keyboards that add capitals.
  const slug = typedSlug.toLowerCase();
  if (!looksLikeSlug(slug)) throw notFound('event');
  return db
    .selectFrom('event')
    .innerJoin('wedding', 'wedding.id', 'event.wedding_id')
    .select(EVENT_COLUMNS)
    .select(['event.id', 'event.slug', 'event.open_rsvp'])
    .select(cardColumn(card))
    .where('event.slug', '=', slug)
    .executeTakeFirstOrThrow(() => notFound('event'))
    .then((row) => withCardView(db, row));
}
