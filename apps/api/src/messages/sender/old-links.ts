import type { Db } from '@dawat/db';
import { type Actor, authorize } from '@dawat/domain';
import { SERVED_AT, settleEarlierAddresses } from '@dawat/worker';
import { type RawBuilder, sql } from 'kysely';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import type { OldLinks } from './schemas.ts';

/** For a query on `guest` and `invitation`: the address in force each time that they got their link. */
const ADDRESSES_GIVEN = sql`(
  select address.* from (
    select finished_at from guest_mail
    where guest_id = guest.id and status in ('sent', 'delivered') and not rehearsal
    union all
    select marked_at from hand_mark where invitation_id = invitation.id and channel <> 'call'
    union all
    select invitation.link_shared_at
    union all
    select guest.created_at where guest.source = 'self'
  ) as given (at),
  lateral (select url, is_settled from public_address where since <= at order by id desc limit 1) as address
)`;

/** They were given their link, and never under today's address. */
export function hasOnlyOldLinks(which: 'all' | 'unsettled' = 'all'): RawBuilder<boolean> {
  return sql`coalesce((
    select bool_and(url <> ${SERVED_AT}) and bool_or(${which === 'all'} or not is_settled)
    from ${ADDRESSES_GIVEN} as given
  ), false)`;
}

/** The guests of coming events whose links stop working with an earlier address. `null` for none. */
export async function findOldLinks(db: Db, now: Date): Promise<OldLinks | null> {
  const earlier = await db
    .selectFrom('public_address')
    .select('url')
    .distinct()
    .where('url', '<>', SERVED_AT.$notNull())
    .where('is_settled', '=', false)
    .orderBy('url')
    .execute();
  if (earlier.length === 0) return null;
  const events = await db
    .selectFrom('event')
    .innerJoin('guest', 'guest.event_id', 'event.id')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select(({ fn }) => ['event.id', 'title_en as title', fn.countAll<number>().as('guests')])
    .where('is_sample', '=', false)
    .where('starts_at', '>', now)
    .where(hasOnlyOldLinks('unsettled'))
    .groupBy('event.id')
    .orderBy('starts_at')
    .execute();
  const guests = events.reduce((sum, event) => sum + event.guests, 0);
  return guests > 0 ? { addresses: earlier.map(({ url }) => url), guests, events } : null;
}

/** The owner's word that the earlier addresses still lead here, or that their guests are told. */
export function settleOldLinks(context: Context, actor: Actor): Promise<void> {
  authorize(actor, 'install.check');
  return inTransaction(context, {}, async (tx) => {
    if (await settleEarlierAddresses(tx.db))
      await recordAudit(tx, actor, { action: 'old_links.settled' });
  });
}
