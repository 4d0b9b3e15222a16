import type { Db } from '@dawat/db';
import { type Actor, invalidFields } from '@dawat/domain';
import { sql } from 'kysely';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { getGuest } from '../guests/save-guest.ts';
import type { Guest } from '../guests/schemas.ts';
import { lockPeople } from '../people/lock.ts';
import { combineAnswers } from './combine-answers.ts';
import { combineDetails } from './combine-details.ts';
import { combineMail } from './combine-mail.ts';
import { lockPair, type WholeGuest } from './queries.ts';
import type { Merge } from './schemas.ts';

const HAND_OVER =
  "Anyone can register with a guest's details, and a merge gives them that guest's invitations. Confirm that they are one person.";

export function mergeGuests(
  context: Context,
  actor: Actor,
  eventId: string,
  { keep_id, merge_id, hand_over }: Merge,
): Promise<Guest> {
  return inTransaction(context, async (tx) => {
    const { db, clock } = tx;
    await lockPeople(db);
    await requireEvent(db, actor, 'guest.delete', eventId, 'exclusive');
    const [kept, merged] = await lockPair(db, eventId, [keep_id, merge_id], 'merge_id');
    if (!hand_over && [kept.source, merged.source].includes('self')) {
      throw invalidFields([{ field: 'hand_over', message: HAND_OVER }]);
    }

    const { partySize, superseded } = await combineAnswers(db, kept.invitation, merged.invitation);
    const details = combineDetails(kept, merged, partySize, superseded);
    await combineMail(db, kept.invitation, merged.invitation, details.email, clock.now());
    await remember(db, kept, merged);
    await db.deleteFrom('guest').where('id', '=', merged.id).execute();
    await db
      .updateTable('guest')
      .set({ ...details, ...combineOrigins(kept, merged) })
      .where('id', '=', kept.id)
      .execute();
    await joinOtherEvents(db, kept, merged);

    await recordAudit(tx, actor, {
      action: 'guest.merged',
      eventId,
      subjectId: kept.id,
      details: { merged_guest_id: merged.id },
    });
    return getGuest(tx, actor, kept.id);
  });
}

function combineOrigins(
  kept: WholeGuest,
  merged: WholeGuest,
): Pick<WholeGuest, 'source' | 'inviter_id' | 'import_id' | 'imported_name' | 'imported_values'> {
  const { imported_name, imported_values } = kept.imported_name ? kept : merged;
  return {
    source: kept.source === 'self' ? merged.source : kept.source,
    inviter_id: kept.inviter_id ?? merged.inviter_id,
    // Undoing one import must not remove a guest who also came another way.
    import_id: kept.import_id === merged.import_id ? kept.import_id : null,
    imported_name,
    imported_values,
  };
}

/** Keeps the merged guest's links, their row in a file, and whom they are not. */
async function remember(db: Db, kept: WholeGuest, merged: WholeGuest): Promise<void> {
  const { invitation, ...details } = merged;
  const { link_version } = kept.invitation;
  // A kept guest who has no row in a file takes over the other's.
  const imported_as = merged.imported_name && !kept.imported_name ? null : JSON.stringify(details);
  await db
    .updateTable('merged_guest')
    .set({ token: sql`case when link_version = ${invitation.link_version} then token end` })
    .set({ guest_id: kept.id, link_version })
    .where('guest_id', '=', merged.id)
    .execute();
  await db
    .insertInto('merged_guest')
    .values({
      id: merged.id,
      guest_id: kept.id,
      token: invitation.token,
      link_version,
      imported_as,
    })
    .execute();
  await sql`
    insert into distinct_pair (first_id, second_id)
    select least(other_id, ${kept.id}), greatest(other_id, ${kept.id})
    from distinct_pair, unnest(array[first_id, second_id]) as other_id
    where ${merged.id} in (first_id, second_id) and other_id not in (${kept.id}, ${merged.id})
    on conflict do nothing
  `.execute(db);
}

/** An event that has both of them keeps both, until they are merged there too. */
async function joinOtherEvents(db: Db, kept: WholeGuest, merged: WholeGuest): Promise<void> {
  const keptEvents = db
    .selectFrom('guest')
    .select('event_id')
    .where('person_id', '=', kept.person_id);
  await db
    .updateTable('guest')
    .set({ person_id: kept.person_id })
    .where('person_id', '=', merged.person_id)
    .where('event_id', 'not in', keptEvents)
    .execute();
}
