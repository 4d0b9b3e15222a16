import type { Db, Row } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';
import type { Identity } from './identity.ts';

export type Selected = Row<'guest'> & Identity & { party_size: number | null };

/** Earliest first. */
export function findSelected(db: Db, which: RawBuilder<boolean>): Promise<Selected[]> {
  return db
    .selectFrom('guest')
    .selectAll()
    .select(
      sql<number | null>`(select party_size from invitation where guest_id = guest.id)`.as(
        'party_size',
      ),
    )
    .where(which)
    .orderBy('created_at')
    .orderBy('id')
    .$castTo<Selected>()
    .execute();
}
