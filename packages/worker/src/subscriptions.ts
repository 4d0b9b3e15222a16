import { type Db, looksLikeToken, type Row } from '@dawat/db';
import { notFound } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

/** One address's mail: about one event or, with no `event_id`, about the wedding. */
export interface Subscription extends Row<'unsubscribe_token'> {
  wedding_id: string;
  /** Those that its mail named, in order of time. */
  events: Pick<Row<'event'>, 'id' | 'slug' | 'title_en' | 'title_bn' | 'deletion_id'>[];
}

/** How a guest has said that they want no mail. Without an event, it covers the wedding. */
export type Objection = Pick<Row<'suppression'>, 'reason' | 'event_id'>;

export async function requireSubscription(db: Db, token: string): Promise<Subscription> {
  if (!looksLikeToken(token)) throw notFound('link');
  const link = await db
    .selectFrom(['unsubscribe_token', 'wedding'])
    .selectAll('unsubscribe_token')
    .select('wedding.id as wedding_id')
    .where('token', '=', token)
    .executeTakeFirstOrThrow(() => notFound('link'));
  const eventIds = link.event_id ? [link.event_id] : link.named_event_ids;
  const events = await db
    .selectFrom('event')
    .select(['id', 'slug', 'title_en', 'title_bn', 'deletion_id'])
    .where(sql<boolean>`id = any(${eventIds}::uuid[])`)
    .orderBy('starts_at')
    .execute();
  if (link.event_id && events.length === 0) throw notFound('link');
  return { ...link, events };
}

/** Of one event, or with `null` of the wedding, events added later included. */
export async function optOut(
  db: Db,
  { wedding_id, address_hash }: Subscription,
  event_id: string | null,
  now: Date,
): Promise<void> {
  await db
    .insertInto('suppression')
    .values({ wedding_id, event_id, address_hash, reason: 'opt_out', created_at: now })
    .onConflict((conflict) => conflict.constraint('suppression_once').doNothing())
    .execute();
}

export function listObjections(db: Db, subscription: Subscription): Promise<Objection[]> {
  return db
    .selectFrom('suppression')
    .select(['reason', 'event_id'])
    .where(isObjection(subscription))
    .execute();
}

/** Takes back what covers the wedding, and the opt-out of this event if there is one. */
export async function liftObjections(
  db: Db,
  subscription: Subscription,
  eventId: string | null,
): Promise<void> {
  await sql`
    with lifted as (
      delete from suppression
      where ${isObjection(subscription)} and (event_id is null or event_id = ${eventId})
      returning id
    )
    insert into lifted_suppression select id from lifted
  `.execute(db);
}

/** A bounce is not the guest's word, so it is not theirs to take back. */
function isObjection({ address_hash }: Subscription): RawBuilder<boolean> {
  return sql`address_hash = ${address_hash} and reason <> 'hard_bounce'`;
}
