// The log holds only an id. The name is looked up for each reader, so erasure leaves none behind.
import type { Db } from '@dawat/db';
import { type Actor, can, eventsInReach } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { type Static, Type } from 'typebox';
import { guestInReach, householdInReach, inReach } from './reach.ts';
import { Id, OneOf, Strict, Text } from './schemas.ts';

export const AuditSubject = Strict({
  kind: OneOf(['household', 'teammate'] as const),
  id: Id,
  name: Text,
  is_deleted: Type.Boolean({ description: 'It is among the recent deletions.' }),
});
export type AuditSubject = Static<typeof AuditSubject>;

interface Entry {
  action: string;
  subject_id: string | null;
}

type Lookup = (ids: string[], actor: Actor) => RawBuilder<AuditSubject & { subject_id: string }>;

/** By an action's first word, which says what its `subject_id` is the id of. */
const LOOKUPS = new Map<Lookup, string[]>([
  [ofGuests, ['guest']],
  [ofHouseholds, ['household']],
  [ofBatches, ['batch']],
  [ofTeammates, ['team', 'password', 'owner']],
]);

/** Whom each entry is about today, as far as the actor may know. A guest is named by their household. */
export async function findSubjects(
  db: Db,
  actor: Actor,
  entries: Entry[],
): Promise<Map<Entry, AuditSubject>> {
  const subjects = new Map<Entry, AuditSubject>();
  for (const [lookUp, words] of LOOKUPS) {
    const some = entries.filter(({ action }) =>
      words.some((word) => action.startsWith(`${word}.`)),
    );
    const ids = some.flatMap(({ subject_id }) => subject_id ?? []);
    if (ids.length === 0) continue;
    for (const { subject_id, ...subject } of (await lookUp(ids, actor).execute(db)).rows) {
      for (const entry of some) if (entry.subject_id === subject_id) subjects.set(entry, subject);
    }
  }
  return subjects;
}

/** What is left of a cleared deletion is only for an import to recognise. */
function isUncleared(column: `${string}.deletion_id`): RawBuilder<boolean> {
  return sql`not exists (select from deletion where id = ${sql.ref(column)} and is_cleared)`;
}

function ofGuests(ids: string[], actor: Actor): ReturnType<Lookup> {
  // A co-host's recent deletions name her deleted guests, but not those of a whole household.
  const isSeen = eventsInReach(actor)
    ? sql`${inReach(actor, 'place.event_id')} and household.deletion_id is null`
    : sql`true`;
  return sql`
    select subject_id, 'household' as kind, household.id, household.name,
      coalesce(place.deletion_id, household.deletion_id) is not null as is_deleted
    from unnest(${[...new Set(ids)]}::uuid[]) as subject_id
    join place on place.id = coalesce((select guest_id from merged_guest where id = subject_id), subject_id)
    join household on household.id = place.household_id
    where ${isSeen} and ${isUncleared('place.deletion_id')} and ${isUncleared('household.deletion_id')}`;
}

/** One that was merged away is followed to the household that took it in. */
function ofHouseholds(ids: string[], actor: Actor): ReturnType<Lookup> {
  return sql`
    with recursive heir (subject_id, id) as (
      select id, id from unnest(${ids}::uuid[]) as id
      union
      select heir.subject_id, merging.subject_id from heir
      join audit_entry as merging
        on action = 'household.merged' and details ->> 'merged_household_id' = heir.id::text
      where not exists (select from household where id = heir.id)
    )
    select subject_id, 'household' as kind, id, name, deletion_id is not null as is_deleted
    from heir join household using (id)
    where ${eventsInReach(actor) ? householdInReach(actor) : isUncleared('household.deletion_id')}`;
}

/** Those of one mail. */
function ofBatches(ids: string[], actor: Actor): ReturnType<Lookup> {
  return sql`
    select distinct batch_id as subject_id, 'household' as kind, household.id, household.name, false as is_deleted
    from send_batch
    join message_job on batch_id = send_batch.id
    join message_guest on job_id = message_job.id
    join guest on guest.id = guest_id
    join household on household.id = guest.household_id
    where send_batch.id = any(${ids}::uuid[]) and queued = 1 and ${guestInReach(actor)}`;
}

function ofTeammates(ids: string[], actor: Actor): ReturnType<Lookup> {
  return sql`
    select id as subject_id, 'teammate' as kind, id, coalesce(name, email) as name, false as is_deleted
    from admin_user where id = any(${ids}::uuid[]) and ${can(actor, 'team.manage')}`;
}
