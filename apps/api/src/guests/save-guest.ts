import { type Actor, authorize, checkGuest, links, valuesOrRefuse } from '@dawat/domain';
import { changedFields, recordAudit } from '../core/audit.ts';
import { type Context, inTransaction } from '../core/context.ts';
import { refuseUnseen } from '../core/seen.ts';
import { checkAssignment } from '../team/relatives.ts';
import { requireEvent } from '../wedding/events/queries.ts';
import { requireWedding } from '../wedding/queries.ts';
import { recogniseHousehold } from './households/recognise.ts';
import { rememberIdentity } from './imports/memory-queries.ts';
import { requireGuest } from './queries.ts';
import type { Guest, GuestChanges, NewGuest } from './schemas.ts';
import { findGuestWords } from './words.ts';
import { insertGuests, writeGuests } from './write-guests.ts';

/** What an inviter may change. Tags and notes are the hosts' own way of sorting the list. */
export const CORRECTABLE: readonly string[] = [
  'name',
  'known_as',
  'email',
  'phone',
  'postal_address',
  'invitation_type',
  'max_party_size',
  'children',
  'members',
  'preferred_locale',
];

export async function getGuest(context: Context, actor: Actor, guestId: string): Promise<Guest> {
  const guest = await requireGuest(context.db, actor, 'guest.look_up', guestId);
  return {
    ...guest,
    ...(await findGuestWords(context.db, guestId)),
    invitation_url: links.invitation(context.publicUrl, guest.token),
  };
}

export function addGuest(
  context: Context,
  actor: Actor,
  eventId: string,
  input: NewGuest,
): Promise<Guest> {
  return inTransaction(context, { named: 'households', events: [eventId] }, async (tx) => {
    await requireEvent(tx.db, actor, 'guest.edit', eventId);
    const { phone_region } = await requireWedding(tx.db);
    const fields = valuesOrRefuse(checkGuest(input, phone_region));
    await checkAssignment(tx.db, actor, eventId, fields.inviter_id);
    const household_id = await recogniseHousehold(tx.db, actor, eventId, fields);
    const [guestId = ''] = await insertGuests(tx.db, { eventId, source: 'admin' }, [
      { ...fields, household_id },
    ]);
    await recordAudit(tx, actor, { action: 'guest.created', eventId, subjectId: guestId });
    return getGuest(tx, actor, guestId);
  });
}

export function updateGuest(
  context: Context,
  actor: Actor,
  guestId: string,
  { seen, ...input }: GuestChanges,
): Promise<Guest> {
  return inTransaction(context, { named: 'households', guests: [guestId] }, async (tx) => {
    const before = await requireGuest(tx.db, actor, 'guest.correct', guestId);
    const { phone_region } = await requireWedding(tx.db);
    const changes = valuesOrRefuse(checkGuest(input, phone_region, before));
    refuseUnseen(seen, before, changes);
    const fields = changedFields(before, changes);
    if (fields.some((field) => !CORRECTABLE.includes(field))) {
      authorize(actor, 'guest.edit', before.event_id);
    }
    if (fields.includes('inviter_id')) {
      await checkAssignment(tx.db, actor, before.event_id, changes.inviter_id);
    }
    if (fields.length > 0) {
      await rememberIdentity(tx.db, before.household_id, before, fields);
      await writeGuests(tx.db, [{ ...changes, id: guestId, household_id: before.household_id }]);
      await recordAudit(tx, actor, {
        action: 'guest.updated',
        eventId: before.event_id,
        subjectId: guestId,
        details: { fields },
      });
    }
    return getGuest(tx, actor, guestId);
  });
}
