import { type Actor, invalidFields } from '@dawat/domain';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { getGuest } from '../guests/save-guest.ts';
import type { Guest } from '../guests/schemas.ts';
import { lockPeople } from '../people/lock.ts';
import { combineAnswers } from './combine-answers.ts';
import { combineDetails } from './combine-details.ts';
import { combineMail } from './combine-mail.ts';
import { joinOtherEvents, lockPair, rememberMerged, type WholeGuest } from './queries.ts';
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
    await rememberMerged(db, kept, merged);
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
