import { type Actor, invalidFields, Refusal } from '@dawat/domain';
import { linksToSend } from '@dawat/worker';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { guestInReach } from '../../core/reach.ts';
import { markLinksShared } from '../../guests/invitations.ts';
import { requireGuest, type StoredGuest } from '../../guests/queries.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { refuseUnsendable } from '../batches/guards.ts';
import { deleteMark, findVersions, insertMark, listMarked } from './queries.ts';
import type { SentByHand } from './schemas.ts';

type Reached = StoredGuest & { version: number };

/** Marks the guests that one message, call or card reached. A repeat of the id marks nobody. */
export function markSentByHand(
  context: Context,
  actor: Actor,
  markId: string,
  sent: SentByHand,
): Promise<void> {
  const invitationsOf = sent.guests.map(({ guest_id }) => guest_id);
  return inTransaction(context, { invitationsOf }, async (tx) => {
    const { purpose, channel } = sent;
    // First, so that a repeat is not refused for what has changed since it was saved.
    if ((await listMarked(tx.db, actor, markId)).length > 0) return;
    const guests = await requireReached(tx, actor, sent);
    const chosen = channel === 'call' ? [] : [guests.map(({ id }) => id)];
    const [link] = await linksToSend(tx.db, chosen, guestInReach(actor));
    for (const guest of guests) {
      await insertMark(tx.db, {
        handover_id: markId,
        invitation_id: guest.invitation_id,
        admin_user_id: actor.id,
        purpose,
        channel,
        version: guest.version,
        token: link?.token ?? null,
        marked_at: tx.clock.now(),
      });
      await recordAudit(tx, actor, {
        action: 'guest.marked_sent',
        eventId: guest.event_id,
        subjectId: guest.id,
        details: { purpose, channel },
      });
    }
    // Outlasts an undo, which cannot take a link back.
    if (channel !== 'call') await markLinksShared(tx.db, guests, tx.clock.now());
  });
}

/** Removes the actor's own marks of one message. */
export function undoMark(context: Context, actor: Actor, markId: string): Promise<void> {
  return inTransaction(context, {}, async (tx) => {
    for (const { id, guest_id } of await listMarked(tx.db, actor, markId)) {
      const guest = await requireGuest(tx.db, actor, 'guest.invite', guest_id);
      // The second of two taps finds it gone.
      if (!(await deleteMark(tx.db, id))) continue;
      await recordAudit(tx, actor, {
        action: 'guest.mark_undone',
        eventId: guest.event_id,
        subjectId: guest.id,
      });
    }
  });
}

/** Notes that a guest's link was handed to an app, whether or not it is then marked sent. */
export function shareLink(context: Context, actor: Actor, guestId: string): Promise<void> {
  return inTransaction(context, { invitationsOf: [guestId] }, async (tx) => {
    const guest = await requireGuest(tx.db, actor, 'guest.invite', guestId);
    await markLinksShared(tx.db, [guest], tx.clock.now());
    await recordAudit(tx, actor, {
      action: 'guest.link_shared',
      eventId: guest.event_id,
      subjectId: guest.id,
    });
  });
}

async function requireReached({ db }: Context, actor: Actor, sent: SentByHand): Promise<Reached[]> {
  const guests: Reached[] = [];
  for (const { guest_id } of sent.guests) {
    const guest = await requireGuest(db, actor, 'guest.invite', guest_id);
    const event = await requireEvent(db, actor, 'guest.invite', guest.event_id);
    refuseUnsendable(event, sent.purpose === 'change' ? 'change' : 'invitation');
    guests.push({ ...guest, version: event.calendar_sequence });
  }

  const ids = guests.map(({ id }) => id);
  const households = new Set(guests.map(({ household_id }) => household_id));
  if (households.size > 1 || new Set(ids).size < ids.length) {
    const message = 'List each guest once, and only those of one household.';
    throw invalidFields([{ field: 'guests', message }]);
  }

  const versions = await findVersions(db, ids);
  if (ids.some((id, place) => versions.get(id) !== sent.guests[place]?.version)) {
    throw new Refusal(
      'conflict',
      'details_changed',
      "The event's details or the guest's link changed after this message was written. Send the new one.",
    );
  }
  return guests;
}
