import type { Db, Row } from '@dawat/db';
import { SELF_DESCRIBED_SOURCES } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import type { Identity } from './identity.ts';

/** `isRecognisable`, as a condition on `guest`. */
export const IS_RECOGNISABLE = sql<boolean>`guest.source <> all(${SELF_DESCRIBED_SOURCES}::text[])`;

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
