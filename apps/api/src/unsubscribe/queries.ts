import { type Db, looksLikeToken, type Row } from '@dawat/db';
import { notFound } from '@dawat/domain';

/** One address's mail about one event. */
export type Subscription = Row<'unsubscribe_token'> &
  Pick<Row<'event'>, 'wedding_id' | 'ceremony' | 'theme' | 'title_en' | 'title_bn'> & {
    opt_out_id: string | null;
  };

export async function requireSubscription(db: Db, token: string): Promise<Subscription> {
  if (!looksLikeToken(token)) throw notFound('link');
  return db
    .selectFrom('unsubscribe_token as link')
    .innerJoin('event', 'event.id', 'link.event_id')
    .leftJoin('suppression', (join) =>
      join
        .onRef('suppression.address_hash', '=', 'link.address_hash')
        .onRef('suppression.event_id', '=', 'link.event_id')
        .on('suppression.reason', '=', 'opt_out'),
    )
    .select([
      'link.token',
      'link.event_id',
      'link.address_hash',
      'link.locale',
      'event.wedding_id',
      'event.ceremony',
      'event.theme',
      'event.title_en',
      'event.title_bn',
      'suppression.id as opt_out_id',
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

/** Lifts the guest's own opt-out. A bounce or a complaint stays. */
export async function undoOptOut(db: Db, { opt_out_id }: Subscription): Promise<void> {
  if (opt_out_id) await db.deleteFrom('suppression').where('id', '=', opt_out_id).execute();
}
