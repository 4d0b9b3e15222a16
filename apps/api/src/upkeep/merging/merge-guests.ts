import type { Locks } from '@dawat/db';
import { type Actor, type GuestFields, invalidFields } from '@dawat/domain';
import { combineMail, mergeLinks } from '@dawat/worker';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { joinOtherEvents, rememberMerged } from '../../guests/duplicates/merged.ts';
import { readPlace, requirePair, type WholeGuest } from '../../guests/duplicates/queries.ts';
import { deleteEmptiedHouseholds } from '../../guests/households/write-households.ts';
import { isRecognisable } from '../../guests/people/identity.ts';
import { getGuest } from '../../guests/save-guest.ts';
import type { Guest } from '../../guests/schemas.ts';
import { deleteGuestRows, writeGuests } from '../../guests/write-guests.ts';
import { moveMarks } from '../../messages/desk/queries.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { absorbSignUp } from './absorb-sign-up.ts';
import { combineAnswers } from './combine-answers.ts';
import { combineDetails } from './combine-details.ts';
import type { Merge } from './schemas.ts';

export function mergeGuests(
  context: Context,
  actor: Actor,
  eventId: string,
  { keep_id, merge_id, take = {} }: Merge,
): Promise<Guest> {
  const locks: Locks = { named: 'households', events: [eventId], guests: [keep_id, merge_id] };
  return inTransaction(context, locks, async (tx) => {
    const { db } = tx;
    await requireEvent(db, actor, 'guest.delete', eventId);
    const [kept, merged] = listedFirst(
      await requirePair(db, eventId, [keep_id, merge_id], 'merge_id'),
    );
    const taken = Object.keys(take);
    if (isRecognisable(merged) && taken.length > 0) {
      throw invalidFields([{ field: 'take', message: 'Neither guest is self-registered.' }]);
    }

    await mergeLinks(
      db,
      {
        keptId: kept.household_id,
        mergedId: merged.household_id,
        isSignUp: !isRecognisable(merged),
        guests: [{ keptId: kept.id, mergedId: merged.id }],
      },
      tx.clock.now(),
    );
    const details = await (isRecognisable(merged)
      ? combineListed(tx, kept, merged)
      : absorbSignUp(tx, kept, merged, take));
    await rememberMerged(db, kept, merged);
    await deleteGuestRows(db, [merged.id]);
    await deleteEmptiedHouseholds(db, [merged]);
    const inviter_id = kept.inviter_id ?? merged.inviter_id;
    await writeGuests(db, [
      { ...details, id: kept.id, household_id: kept.household_id, inviter_id },
    ]);

    await recordAudit(tx, actor, {
      action: 'guest.merged',
      eventId,
      subjectId: kept.id,
      details: { merged_guest_id: merged.id, fields: taken },
    });
    return getGuest(tx, actor, kept.id);
  });
}

/** For a deleted guest who returns to a list that their household has been put on again. */
export async function mergeReturningGuest(
  tx: Context,
  actor: Actor,
  keptId: string,
  returningId: string,
): Promise<void> {
  const [kept, merged] = [await readPlace(tx.db, keptId), await readPlace(tx.db, returningId)];
  const details = await combineListed(tx, kept, merged);
  await rememberMerged(tx.db, kept, merged);
  await deleteGuestRows(tx.db, [merged.id]);
  await writeGuests(tx.db, [{ ...details, id: kept.id, household_id: kept.household_id }]);
  await recordAudit(tx, actor, {
    action: 'guest.merged',
    eventId: kept.event_id,
    subjectId: kept.id,
    details: { merged_guest_id: merged.id },
  });
}

/** A listed guest is never merged into a self-registered one, whose link may be a stranger's. */
function listedFirst([one, other]: [WholeGuest, WholeGuest]): [WholeGuest, WholeGuest] {
  return isRecognisable(other) && !isRecognisable(one) ? [other, one] : [one, other];
}

/** The family listed both, so the kept guest gets all that either had. Gives their new details. */
async function combineListed(
  { db, clock }: Context,
  kept: WholeGuest,
  merged: WholeGuest,
): Promise<GuestFields & Pick<WholeGuest, 'import_id' | 'imported_name' | 'imported_values'>> {
  const { partySize, superseded } = await combineAnswers(db, kept.invitation, merged.invitation);
  const details = combineDetails(kept, merged, partySize, superseded);
  await combineMail(db, kept.invitation, merged.invitation, details.email, clock.now());
  await moveMarks(db, merged.invitation.id, kept.invitation.id);
  await joinOtherEvents(db, kept, merged);
  const { imported_name, imported_values } = kept.imported_name ? kept : merged;
  // Undoing one import must not remove a guest who also came another way.
  const import_id = kept.import_id === merged.import_id ? kept.import_id : null;
  return { ...details, import_id, imported_name, imported_values };
}
