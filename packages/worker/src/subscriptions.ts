import { type Db, looksLikeToken, type Row } from '@dawat/db';
import { notFound } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

/** One address's mail about one event. */
export type Subscription = Row<'unsubscribe_token'> & Pick<Row<'event'>, 'wedding_id' | 'slug'>;

export async function requireSubscription(db: Db, token: string): Promise<Subscription> {
  if (!looksLikeToken(token)) throw notFound('link');
  return db
    .selectFrom('unsubscribe_token as link')
    .innerJoin('event', 'event.id', 'link.event_id')
    .select([
      'link.token',
      'link.event_id',
      'link.address_hash',
      'link.locale',
      'event.wedding_id',
      'event.slug',
    ])
    .where('link.token', '=', token)
    .executeTakeFirstOrThrow(() => notFound('link'));
}

export async function optOut(db: Db, subscription: Subscription, now: Date): Promise<void> {
  const { wedding_id, event_id, address_hash } = subscription;
  await db
    .insertInto('suppression')
    .values({ wedding_id, event_id, address_hash, reason: 'opt_out', created_at: now })
    .onConflict((conflict) => conflict.constraint('suppression_once').doNothing())
    .execute();
}

/** How the guest has said that they want no mail, if they have. A complaint covers more. */
export async function findObjection(
  db: Db,
  subscription: Subscription,
): Promise<'complaint' | 'opt_out' | null> {
  const rows = await db
    .selectFrom('suppression')
    .select('reason')
    .where(isObjection(subscription))
    .execute();
  if (rows.length === 0) return null;
  return rows.some(({ reason }) => reason === 'complaint') ? 'complaint' : 'opt_out';
}

/** A bounce stays: it is not the guest's word, so it is not theirs to take back. */
export async function liftObjections(db: Db, subscription: Subscription): Promise<void> {
  await sql`
    with lifted as (delete from suppression where ${isObjection(subscription)} returning id)
    insert into lifted_suppression select id from lifted
  `.execute(db);
}

function isObjection({ address_hash, event_id }: Subscription): RawBuilder<boolean> {
  return sql`address_hash = ${address_hash} and (reason = 'complaint' or event_id = ${event_id})`;
}
