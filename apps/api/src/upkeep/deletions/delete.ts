import type { Locks } from '@dawat/db';
import { type Actor, authorize, can, cleanLine, invalidFields } from '@dawat/domain';
import { skipWaitingMailAbout } from '@dawat/worker';
import { sql } from 'kysely';
import { recordAudit, soleId } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { distinctIds, indexBy } from '../../core/lists.ts';
import { householdInReach, inReach } from '../../core/reach.ts';
import { markGuestsDeleted, setDeletionOf } from '../../guests/delete-guests.ts';
import { requireHousehold } from '../../guests/households/queries.ts';
import { countGuests, requireGuest } from '../../guests/queries.ts';
import { readSelection } from '../../guests/selection.ts';
import { requireEvent, writeEvent } from '../../wedding/events/queries.ts';
import { insertDeletion } from './queries.ts';
import type { Deleted, DeletedHousehold } from './schemas.ts';

/** Takes a household off one event's list. */
export function deleteGuest(context: Context, actor: Actor, guestId: string): Promise<void> {
  return inTransaction(context, { named: 'households', guests: [guestId] }, async (tx) => {
    const { id, event_id } = await requireGuest(tx.db, actor, 'guest.delete', guestId);
    const deletion_id = await insertDeletion(tx, actor, 'guests');
    await markGuestsDeleted(tx, deletion_id, sql`id = ${id}`);
    await recordAudit(tx, actor, {
      action: 'guest.deleted',
      eventId: event_id,
      subjectId: id,
      details: { deletion_id },
    });
  });
}

export function deleteGuests(
  context: Context,
  actor: Actor,
  eventId: string,
  guestIds: string[],
): Promise<Deleted> {
  const locks: Locks = { named: 'households', events: [eventId], guests: guestIds };
  return inTransaction(context, locks, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'guest.delete', eventId);
    const { guests, missing } = await readSelection(tx.db, event.id, guestIds);
    const deleted = guests.length;
    if (deleted === 0) return { deleted, missing, deletion_id: null };
    const deletion_id = await insertDeletion(tx, actor, 'guests');
    await markGuestsDeleted(tx, deletion_id, sql`id = any(${guestIds}::uuid[])`);
    await recordAudit(tx, actor, {
      action: 'guest.selection_deleted',
      eventId,
      subjectId: soleId(guests),
      details: { deleted, deletion_id },
    });
    return { deleted, missing, deletion_id };
  });
}

export function locksOfHouseholds(ids: string[]): Locks {
  return { named: 'households', guests: sql`household_id = any(${ids}::uuid[])` };
}

export function deleteHousehold(
  context: Context,
  actor: Actor,
  id: string,
): Promise<DeletedHousehold> {
  return inTransaction(context, locksOfHouseholds([id]), async (tx) => {
    const household = await requireHousehold(tx.db, actor, 'guest.delete', id);
    const { deletion_id } = await deleteHouseholds(tx, actor, [id]);
    return { ...household, deletion_id };
  });
}

/** A co-host only takes them off her own events' lists, after which she no longer sees them. */
export function deleteHouseholds(
  context: Context,
  actor: Actor,
  householdIds: string[],
): Promise<Deleted> {
  authorize(actor, 'guest.delete');
  return inTransaction(context, locksOfHouseholds(householdIds), async (tx) => {
    const found = await tx.db
      .selectFrom('household')
      .select('id')
      .where(sql<boolean>`id = any(${householdIds}::uuid[])`)
      .where(householdInReach(actor))
      .execute();
    const ids = found.map(({ id }) => id);
    const [deleted, missing] = [ids.length, distinctIds(householdIds).length - ids.length];
    if (deleted === 0) return { deleted, missing, deletion_id: null };

    const isWhole = can(actor, 'household.delete');
    const deletion_id = await insertDeletion(tx, actor, isWhole ? 'households' : 'guests');
    if (isWhole) {
      await setDeletionOf(tx.db, 'household', ids, deletion_id);
      await recordAudit(tx, actor, {
        action: 'household.deleted',
        subjectId: soleId(found),
        details: { deleted, deletion_id },
      });
    }
    const theirs = sql<boolean>`household_id = any(${ids}::uuid[]) and ${inReach(actor, 'place.event_id')}`;
    const guests = await markGuestsDeleted(tx, deletion_id, theirs);
    for (const [eventId, some] of indexBy(guests, ({ event_id }) => [event_id])) {
      const details = { deleted: some.length, deletion_id };
      await recordAudit(tx, actor, {
        action: 'guest.selection_deleted',
        eventId,
        subjectId: soleId(some),
        details,
      });
    }
    return { deleted, missing, deletion_id };
  });
}

export function deleteEvent(
  context: Context,
  actor: Actor,
  eventId: string,
  typedTitle = '',
): Promise<void> {
  const isOfEvent = sql<boolean>`event_id = ${eventId}`;
  const locks: Locks = {
    named: 'households',
    events: [eventId],
    eventMode: 'empty',
    guests: isOfEvent,
  };
  return inTransaction(context, locks, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'event.delete', eventId);
    const guests = await countGuests(tx.db, isOfEvent);
    if (guests > 0 && cleanLine(typedTitle) !== event.title_en) {
      const message = `Type the event's title to delete it with its guests (${guests}).`;
      throw invalidFields([{ field: 'confirm_title', message }], 'title_not_confirmed');
    }
    const deletion_id = await insertDeletion(tx, actor, 'event');
    await writeEvent(tx.db, eventId, { deletion_id });
    await skipWaitingMailAbout(tx.db, { eventId }, 'event_deleted', tx.clock.now());
    await markGuestsDeleted(tx, deletion_id, isOfEvent);
    await recordAudit(tx, actor, {
      action: 'event.deleted',
      eventId,
      details: { guests, deletion_id },
    });
  });
}
