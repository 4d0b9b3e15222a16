import type { Db, Row } from '@dawat/db';
import { notFound, type Question } from '@dawat/domain';
import type { CardView } from '@dawat/render';
import { sql } from 'kysely';
import { cardColumn, type WhichCard, withCardView } from '../cards/card-view.ts';
import { looksLikeSlug } from '../events/slug.ts';
import { questionsOf } from '../questions/queries.ts';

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
  version: string;
  card: CardView | null;
  questions: Question[];
  wedding_time_zone: string;
  wedding_invitation_messages: Row<'wedding'>['invitation_messages'];
}

/** For a query on `event`. It differs whenever anything that the event's pages show does. */
export const PAGE_VERSION = sql<string>`
  concat(event.page_version, (select page_version from wedding))`.as('version');

export type PublicEvent = ShownEvent & Pick<Row<'event'>, 'id' | 'open_rsvp'>;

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
    .select(['event.id', 'event.open_rsvp'])
    .select([PAGE_VERSION, cardColumn(card), questionsOf('event.id').as('questions')])
    .where('event.slug', '=', slug)
    .executeTakeFirstOrThrow(() => notFound('event'))
    .then((row) => withCardView(db, row));
}
