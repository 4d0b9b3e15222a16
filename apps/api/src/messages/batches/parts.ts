import { LIMITS, type Template } from '@dawat/domain';
import { sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import { indexBy } from '../../core/lists.ts';
import { isLiveMail } from './repeats.ts';
import type { Part } from './schemas.ts';
import type { Scope } from './scope.ts';

const DAY_MS = 24 * 60 * 60_000;

/**
 * Splits an audience that one batch cannot hold, by what each was last sent of this kind: first
 * those with nothing, then the earlier batches, oldest first. Those who cannot be mailed are in no part.
 */
export async function splitAudience(
  { db, clock }: Context,
  { ownEvent, rehearsal }: Scope,
  guestIds: string[],
  kind: Template,
): Promise<Part[]> {
  const { rows } = await sql<{ id: string; send_id: string | null; sent_at: Date | null }>`
    select * from (
      select distinct on (1) ${sql.ref(ownEvent ? 'guest.id' : 'household_id')} as id, send_id, sent_at
      from guest left join lateral (
        select coalesce(batch_id, wave_run_id) as send_id, created_at as sent_at from guest_mail
        where guest_id = guest.id and ${isLiveMail(kind, rehearsal)} order by created_at desc limit 1
      ) as latest on true
      where guest.id = any(${guestIds}::uuid[])
        and (select exclusion from guest_exclusion where guest_id = guest.id) is null
      order by 1, sent_at nulls first
    ) as reader order by sent_at nulls first, id
  `.execute(db);

  const recently = clock.now().getTime() - DAY_MS;
  const ageOf = (at: string | null): string =>
    !at ? 'never' : Date.parse(at) > recently ? 'today' : 'earlier';
  const parts: Part[] = [];
  for (const readers of indexBy(rows, ({ send_id }) => [send_id ?? '']).values()) {
    for (let from = 0; from < readers.length; from += LIMITS.selection) {
      const some = readers.slice(from, from + LIMITS.selection);
      const ids = some.map(({ id }) => id);
      const last_sent_at = some.at(-1)?.sent_at?.toISOString() ?? null;
      const last = parts.at(-1);
      // Small batches share a part, but one that has just gone never joins one that has not.
      const fits = last && last.ids.length + ids.length <= LIMITS.selection;
      if (fits && ageOf(last.last_sent_at) === ageOf(last_sent_at))
        Object.assign(last, { ids: [...last.ids, ...ids], last_sent_at });
      else parts.push({ ids, last_sent_at });
    }
  }
  return parts;
}
