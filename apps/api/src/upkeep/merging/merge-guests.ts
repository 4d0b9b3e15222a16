import type { Actor, Seats } from '@dawat/domain';
import { combineMail, mergeLinks } from '@dawat/worker';
import { recordAudit } from '../../core/audit.ts';
import type { Context } from '../../core/context.ts';
import { readPlace, rememberMerged, type WholePlace } from '../../guests/duplicates/merged.ts';
import { isRecognisable } from '../../guests/households/identity.ts';
import { deleteGuestRows, writeGuests } from '../../guests/write-guests.ts';
import { moveMarks } from '../../messages/desk/queries.ts';
import { absorbSignUp } from './absorb-sign-up.ts';
import { type Combined, combineAnswers } from './combine-answers.ts';
import { noteAboutEvent } from './notes.ts';
import type { AnswerPicks } from './schemas.ts';

export interface GuestsToMerge {
  keptId: string;
  mergedId: string;
  /** Given exactly when the merged guest is a sign-up's. */
  picks?: AnswerPicks;
}

/** For a deleted guest who returns to a list that their household has been put on again. */
export async function mergeReturningGuest(
  tx: Context,
  actor: Actor,
  { id, email }: { id: string; email: string | null },
  pair: GuestsToMerge,
): Promise<void> {
  const links = { keptId: id, mergedId: id, isSignUp: false, guests: [pair] };
  await mergeLinks(tx.db, links, tx.clock.now());
  await noteAboutEvent(tx.db, pair.keptId, await combineGuests(tx, actor, pair, email));
}

/**
 * Makes one of two guests at an event, whose links are already merged. `email` is where mail goes
 * from now on. Gives what is lost, as lines for the note.
 */
export async function combineGuests(
  tx: Context,
  actor: Actor,
  { keptId, mergedId, picks }: GuestsToMerge,
  email: string | null,
): Promise<string[]> {
  const { db } = tx;
  const [kept, merged] = [await readPlace(db, keptId), await readPlace(db, mergedId)];
  const { partySize, superseded } = await (picks
    ? absorbSignUp(tx, kept.invitation, merged.invitation, picks)
    : combineListed(tx, kept, merged, email));
  const seats = seatsFor(kept, partySize);
  await rememberMerged(db, kept, merged);
  await deleteGuestRows(db, [merged.id]);
  await writeGuests(db, [
    {
      id: kept.id,
      household_id: kept.household_id,
      ...seats,
      children: kept.children || merged.children,
      // Undoing one import must not remove a guest who also came another way.
      ...(isRecognisable(merged) && kept.import_id !== merged.import_id && { import_id: null }),
    },
  ]);
  await recordAudit(tx, actor, {
    action: 'guest.merged',
    eventId: kept.event_id,
    subjectId: kept.id,
    details: { merged_guest_id: merged.id, fields: Object.keys(picks ?? {}) },
  });
  // A self-registered guest's seats were never offered by the family.
  const hadOtherSeats = merged.source !== 'self' && merged.max_party_size !== seats.max_party_size;
  return [
    ...(hadOtherSeats ? [`Other seats offered: ${merged.max_party_size}`] : []),
    ...superseded,
  ];
}

/** The family listed both, so the kept guest gets all that either had. */
async function combineListed(
  { db, clock }: Context,
  { invitation: kept }: WholePlace,
  { invitation: merged }: WholePlace,
  email: string | null,
): Promise<Combined> {
  const combined = await combineAnswers(db, kept, merged);
  await combineMail(db, kept.guest_id, merged.guest_id, email, clock.now());
  await moveMarks(db, merged.id, kept.id);
  return combined;
}

function seatsFor({ invitation_type, max_party_size }: Seats, partySize: number): Seats {
  return partySize > max_party_size
    ? { invitation_type: 'family', max_party_size: partySize }
    : { invitation_type, max_party_size };
}
