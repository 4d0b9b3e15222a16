import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { hasExclusion } from '../../guests/filters.ts';
import { type Stage, stageOf } from '../../guests/to-do.ts';

/** Guests who stand alike at one event. */
export interface Group {
  event_id: string;
  stage: Stage;
  has_answered: boolean;
  has_bounced: boolean;
  /** They signed up on the public page, and nobody has given them a side. */
  is_new_sign_up: boolean;
  people: number;
  /** A number for each household, the same in every group. */
  households: number[];
}

/** All these events' guests in one pass, so that the figures agree even while answers arrive. */
export async function groupGuests(db: Db, eventIds: string[], now: Date): Promise<Group[]> {
  const { rows } = await sql<Group>`
    select event_id, stage, has_answered, has_bounced, is_new_sign_up,
      coalesce(sum(party_size), 0) as people, json_agg(household) as households
    from (
      select event_id, ${stageOf(now, sql`answer.status`)} as stage,
        status <> 'pending' as has_answered, party_size,
        (${hasExclusion('hard_bounce')}) is true as has_bounced,
        source = 'self' and side is null as is_new_sign_up,
        dense_rank() over (order by household_id) as household
      from guest,
        lateral (select status, party_size from invitation where guest_id = guest.id limit 1) as answer
      where event_id = any(${eventIds}::uuid[])
    ) as standing
    group by event_id, stage, has_answered, has_bounced, is_new_sign_up
  `.execute(db);
  return rows;
}

/** Each household once, however many of the groups it is in. */
export function countHouseholds(groups: Group[]): number {
  return new Set(groups.flatMap(({ households }) => households)).size;
}
