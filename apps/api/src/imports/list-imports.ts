import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { sql } from 'kysely';
import { requireEvent } from '../events/queries.ts';
import { inReach } from '../events/reach.ts';
import type { RecentImport } from './undo-schemas.ts';

const MOST_IMPORTS = 10;
const MOST_NAMES = 3;

/** The latest imports that still have a guest in the event, each with all that undo would reach. */
export async function listImports(db: Db, actor: Actor, eventId: string): Promise<RecentImport[]> {
  await requireEvent(db, actor, 'guest.import', eventId);
  const { rows } = await sql<Omit<RecentImport, 'created_at'> & { created_at: Date }>`
    select recent.id, recent.created_at, made.*
    from (
      select id, created_at from guest_import
      where id in (select import_id from guest where event_id = ${eventId})
      order by created_at desc, id
      limit ${MOST_IMPORTS}
    ) as recent, lateral (
      select count(*)::integer as guests,
        array_agg(distinct event_id) as event_ids,
        (array_agg(name order by name) filter (where event_id = ${eventId}))[1:${sql.lit(MOST_NAMES)}]
          as names
      from guest
      where import_id = recent.id and ${inReach(actor, 'guest.event_id')}
    ) as made
    order by recent.created_at desc, recent.id
  `.execute(db);
  return rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() }));
}
