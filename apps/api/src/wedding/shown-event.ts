import { type Db, prepare, type Row } from '@dawat/db';
import { notFound, type Question } from '@dawat/domain';
import type { CardView } from '@dawat/render';
import { sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { cardColumn, cardView, type WhichCard } from './cards/card-view.ts';
import { looksLikeSlug } from './events/slug.ts';
import { questionsOf } from './questions/queries.ts';

const EVENT_COLUMNS = [
  'event.id as event_id',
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
  'event.open_rsvp',
  'event.capacity',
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

/** All of an event and its wedding that guests' pages need. Requests share it, and never change it. */
export interface ShownEvent extends ColumnsOf<'event'>, ColumnsOf<'wedding'> {
  event_id: string;
  version: string;
  card: CardView | null;
  questions: Question[];
  wedding_time_zone: string;
  wedding_invitation_messages: Row<'wedding'>['invitation_messages'];
}

/** For a query on `event`. It differs whenever anything that the event's pages show does. */
export const PAGE_VERSION = sql<string>`
  concat(event.page_version, (select page_version from wedding))`.as('version');

const findVersion = prepare((db, slug: string) =>
  db
    .selectFrom('event')
    .select(['slug', PAGE_VERSION])
    .where('slug', '=', slug)
    .where('deletion_id', 'is', null),
);

const eventsBySlug = new LRUCache<string, ShownEvent>({ max: 30 });

export async function requireShownEvent(db: Db, typedSlug: string): Promise<ShownEvent> {
  // It is typed from print, on keyboards that add capitals.
  const slug = typedSlug.toLowerCase();
  const [current] = looksLikeSlug(slug) ? await findVersion(db, slug) : [];
  if (!current) throw notFound('event');
  return shownEventAt(db, current);
}

/** Every request reads the version afresh, so an edit shows at once in every process. */
export async function shownEventAt(
  db: Db,
  { slug, version }: Pick<ShownEvent, 'slug' | 'version'>,
): Promise<ShownEvent> {
  const kept = eventsBySlug.get(slug);
  if (kept?.version === version) return kept;
  const event = await readShownEvent(db, slug, 'published');
  eventsBySlug.set(slug, event);
  return event;
}

export async function readShownEvent(db: Db, slug: string, which: WhichCard): Promise<ShownEvent> {
  const { card, ...event } = await db
    .selectFrom('event')
    .innerJoin('wedding', 'wedding.id', 'event.wedding_id')
    .select(EVENT_COLUMNS)
    .select([PAGE_VERSION, cardColumn(which), questionsOf('event.id').as('questions')])
    .where('event.slug', '=', slug)
    .executeTakeFirstOrThrow(() => notFound('event'));
  return { ...event, card: card && cardView(card) };
}
