import type { Db } from '@dawat/db';
import { type Actor, authorize, can, invalidFields } from '@dawat/domain';
import { mergeLinks } from '@dawat/worker';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { carryReadMarks } from '../../day/home/guest-messages.ts';
import { erasePlaces, settleUnlistedHouseholds } from '../../guests/delete-guests.ts';
import { carryDistinctPairs, moveGuests } from '../../guests/duplicates/merged.ts';
import { householdsOf, requirePair } from '../../guests/duplicates/queries.ts';
import { isRecognisable } from '../../guests/households/identity.ts';
import { requireHousehold } from '../../guests/households/queries.ts';
import type { Household } from '../../guests/households/schemas.ts';
import { refuseMixingWithSample, seatsFor } from '../../guests/households/seats.ts';
import { deleteHouseholdRows, writeHouseholds } from '../../guests/households/write-households.ts';
import { carryImportMemory } from '../../guests/imports/memory-queries.ts';
import { getGuest } from '../../guests/save-guest.ts';
import type { Guest } from '../../guests/schemas.ts';
import { insertGuests } from '../../guests/write-guests.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { refuseStalePicks } from './absorb-sign-up.ts';
import { combineDetails } from './combine-details.ts';
import { combineMembers } from './combine-members.ts';
import { combineGuests, type GuestsToMerge } from './merge-guests.ts';
import { joinOwnerNotes, noteAboutEvent } from './notes.ts';
import type { GuestMerge, HouseholdMerge, Picks } from './schemas.ts';

/** Merges the households of two guests at one event. The picks of an answer are for that event. */
export function mergeGuests(
  context: Context,
  actor: Actor,
  eventId: string,
  { keep_id, merge_id, take = {} }: GuestMerge,
): Promise<Guest> {
  return inTransaction(context, { named: 'households' }, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'guest.delete', eventId);
    const ids = await householdsOf(tx.db, event.id, [keep_id, merge_id]);
    const guestOf = ({ guests }: Household): string =>
      guests.find(({ event_id }) => event_id === event.id)?.id ?? '';
    const { rsvp_status, party_size, answers, message, ...details } = take;
    const answer = Object.fromEntries(
      Object.entries(take).filter(([field]) => !(field in details)),
    );
    const kept = await merge(tx, actor, ids, (merged) => ({
      ...details,
      ...(Object.keys(answer).length > 0 && { guests: [{ guest_id: guestOf(merged), ...answer }] }),
    }));
    return getGuest(tx, actor, guestOf(kept));
  });
}

export function mergeHouseholds(
  context: Context,
  actor: Actor,
  { keep_id, merge_id, take = {} }: HouseholdMerge,
): Promise<Household> {
  authorize(actor, 'guest.delete');
  return merge(context, actor, [keep_id, merge_id], () => take);
}

function merge(
  context: Context,
  actor: Actor,
  ids: string[],
  picksOf: (merged: Household) => Picks,
): Promise<Household> {
  const guests = sql<boolean>`household_id = any(${ids}::uuid[])`;
  const events = sql<boolean>`id = any(array(select event_id from guest where ${guests}))`;
  return inTransaction(context, { named: 'households', events, guests }, async (tx) => {
    const [kept, merged] = listedFirst(await requirePair(tx.db, actor, ids, 'merge_id'));
    const picks = picksOf(merged);
    if (isRecognisable(merged) && Object.keys(picks).length > 0)
      throw invalidFields([{ field: 'take', message: 'Neither is self-registered.' }]);
    await refuseStalePicks(tx.db, merged, picks);
    await refuseMixingWithSample(
      tx,
      [...kept.guests, ...merged.guests].map(({ event_id }) => event_id),
    );
    await combineHouseholds(tx, actor, kept, merged, picks);
    return requireHousehold(tx.db, actor, 'guest.delete', kept.id);
  });
}

/** A listed household is never merged into a self-registered one, whose link may be a stranger's. */
function listedFirst([one, other]: [Household, Household]): [Household, Household] {
  return isRecognisable(other) && !isRecognisable(one) ? [other, one] : [one, other];
}

/**
 * Both are as the actor sees them. Guests at events hidden from a co-host stay as they are, with the
 * merged household, which the owner is then offered as a duplicate.
 */
async function combineHouseholds(
  tx: Context,
  actor: Actor,
  kept: Household,
  merged: Household,
  picks: Picks,
): Promise<void> {
  const { db } = tx;
  const isSignUp = !isRecognisable(merged);
  const places = await db
    .selectFrom('place')
    .select(['id', 'event_id'])
    .where('household_id', '=', merged.id)
    .execute();
  const hidden = places
    .filter(({ event_id }) => !can(actor, 'guest.delete', event_id))
    .map(({ id }) => id);
  const pairs = await pairGuests(db, kept, merged, picks);
  const { members, ...details } = combineDetails(kept, merged, picks);
  const joining = places.map(({ id }) => id).filter((id) => !hidden.includes(id));
  await combineMembers(db, kept, merged, members, joining);

  const links = { keptId: kept.id, mergedId: merged.id, isSignUp, guests: pairs, staying: hidden };
  await mergeLinks(db, links, tx.clock.now());
  const lost = new Map<string, string[]>();
  for (const pair of pairs)
    lost.set(pair.keptId, await combineGuests(tx, actor, pair, details.email));
  // A sign-up's remaining guests are deleted ones, and an undo must not give them to the kept household.
  const rest = sql<boolean>`household_id = ${merged.id} and id <> all(${hidden}::uuid[])`;
  await (isSignUp ? erasePlaces(tx, rest) : moveGuests(db, rest, kept.id));

  await writeHouseholds(db, [{ ...details, id: kept.id }]);
  await carryDistinctPairs(db, kept.id, merged.id);
  await carryImportMemory(db, kept.id, merged.id);
  await carryReadMarks(db, kept.id, merged.id);
  if (hidden.length > 0) {
    await settleUnlistedHouseholds(db, [merged.id]);
  } else {
    await joinOwnerNotes(db, kept.id, merged.id);
    await deleteHouseholdRows(db, sql`id = ${merged.id}`);
  }
  for (const [guestId, lines] of lost) await noteAboutEvent(db, guestId, lines);

  const fields = Object.keys(picks).filter((field) => field !== 'guests');
  await recordAudit(tx, actor, {
    action: 'household.merged',
    subjectId: kept.id,
    details: { merged_household_id: merged.id, fields },
  });
}

/**
 * The guests who become one. A sign-up's guest never moves to the kept household, which gets a
 * place of its own at that event instead.
 */
async function pairGuests(
  db: Db,
  kept: Household,
  merged: Household,
  { guests: picked = [] }: Picks,
): Promise<GuestsToMerge[]> {
  const pairs: GuestsToMerge[] = [];
  for (const { id: mergedId, event_id: eventId } of merged.guests) {
    const own = kept.guests.find(({ event_id }) => event_id === eventId);
    if (isRecognisable(merged)) {
      if (own) pairs.push({ keptId: own.id, mergedId });
      continue;
    }
    const { guest_id: _, ...picks } =
      picked.find((one) => one.guest_id.toLowerCase() === mergedId) ?? {};
    pairs.push({ keptId: own?.id ?? (await addPlace(db, kept, eventId)), mergedId, picks });
  }
  return pairs;
}

async function addPlace(db: Db, household: Household, eventId: string): Promise<string> {
  const source = isRecognisable(household) ? 'admin' : 'self_copy';
  const guest = { name: household.name, household_id: household.id, ...seatsFor(household) };
  const [id = ''] = await insertGuests(db, { eventId, source }, [guest]);
  return id;
}
