import { randomUUID } from 'node:crypto';
import {
  type Actor,
  authorize,
  checkDetails,
  checkMembers,
  eventsInReach,
  invalidFields,
  valuesOrRefuse,
} from '@dawat/domain';
import { sql } from 'kysely';
import { changedFields, recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { refuseUnseen } from '../../core/seen.ts';
import { checkAssignment } from '../../team/relatives.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { requireWedding } from '../../wedding/queries.ts';
import { rememberIdentity } from '../imports/memory-queries.ts';
import { CORRECTABLE } from '../save-guest.ts';
import { hasHousehold, requireHousehold } from './queries.ts';
import type { Household, HouseholdChanges, NewHousehold, Seats } from './schemas.ts';
import {
  addToList,
  checkSeatsByEvent,
  refuseMixingWithSample,
  reseat,
  seatsAfter,
  seatsByEvent,
} from './seats.ts';
import { insertHouseholds, writeHouseholds } from './write-households.ts';
import { writeMembers } from './write-members.ts';

export function addHousehold(
  context: Context,
  actor: Actor,
  { id = randomUUID(), guests = [], members = [], ...typed }: NewHousehold,
): Promise<Household> {
  const events = guests.map(({ event_id }) => event_id.toLowerCase());
  return inTransaction(context, { named: 'households', events }, async (tx) => {
    const { db } = tx;
    const read = (): Promise<Household> => requireHousehold(db, actor, 'guest.edit', id);
    if (await hasHousehold(db, id)) return read();

    for (const eventId of events) await requireEvent(db, actor, 'guest.edit', eventId);
    if (typed.owner_note) authorize(actor, 'household.owner_note');
    const details = checkDetails(typed, (await requireWedding(db)).phone_region);
    const named = checkMembers(members.map(({ id: _, ...member }) => member));
    const errors = [...details.errors, ...named.errors];
    if (new Set(events).size < events.length)
      errors.push({ field: 'guests', message: 'List each event once.' });
    if (events.length === 0 && eventsInReach(actor))
      errors.push({ field: 'guests', message: 'Choose at least one of your events.' });
    if (errors.length > 0) throw invalidFields(errors);
    await checkAssignment(db, actor, events, typed.inviter_id);

    await insertHouseholds(db, 'admin', [{ ...details.values, id, members: named.values }]);
    await recordAudit(tx, actor, { action: 'household.created', subjectId: id });
    const household = {
      ...details.values,
      id,
      source: 'admin' as const,
      members: named.values,
      guests: [],
    };
    for (const [at, { event_id, ...seats }] of guests.entries())
      await addToList(tx, actor, household, event_id, seats, `guests.${at}.`);
    await refuseMixingWithSample(tx, events);
    return read();
  });
}

export function updateHousehold(
  context: Context,
  actor: Actor,
  id: string,
  { seen, members, seats: told = {}, ...typed }: HouseholdChanges,
): Promise<Household> {
  const events = sql<boolean>`id::text = any(${Object.keys(told)}::text[])`;
  const guests = sql<boolean>`household_id = ${id} and event_id::text = any(${Object.keys(told)}::text[])`;
  return inTransaction(context, { named: 'households', events, guests }, async (tx) => {
    const { db } = tx;
    const before = await requireHousehold(db, actor, 'guest.correct', id);
    const details = checkDetails(typed, (await requireWedding(db)).phone_region);
    const named =
      members && checkMembers(members.map((member) => recognise(member, before, members)));
    const changes = { ...details.values, ...(named && { members: named.values }) };
    const seats = seatsByEvent(before);
    const reseated = seatsAfter({ ...before, members: named?.values ?? before.members }, told);
    refuseUnseen(seen, { ...before, seats }, { ...changes, seats: reseated });
    const errors = [...details.errors, ...(named?.errors ?? []), ...checkSeatsByEvent(told)];
    valuesOrRefuse({ values: changes, errors });
    await reseat(tx, actor, before, reseated);

    const fields = changedFields<object>(before, changes) as string[];
    if (fields.length === 0) return requireHousehold(db, actor, 'guest.correct', id);
    if (fields.some((field) => !CORRECTABLE.includes(field))) authorize(actor, 'guest.edit');
    if (fields.includes('owner_note')) authorize(actor, 'household.owner_note');
    if (fields.includes('inviter_id'))
      await checkAssignment(db, actor, Object.keys(reseated), typed.inviter_id);

    // Only what changed, since others than the owner send back an owner's note that they read as empty.
    const changed = Object.entries(details.values).filter(([field]) => fields.includes(field));
    await rememberIdentity(db, id, before, fields);
    await writeHouseholds(db, [{ ...Object.fromEntries(changed), id }]);
    if (named) await writeMembers(db, id, named.values);
    await recordAudit(tx, actor, {
      action: 'household.updated',
      subjectId: id,
      details: { fields },
    });
    return requireHousehold(db, actor, 'guest.correct', id);
  });
}

/** Puts a household on an event's list. One that is already there stays as it is. */
export function putOnList(
  context: Context,
  actor: Actor,
  { household_id: id, event_id: eventId }: { household_id: string; event_id: string },
  seats: Seats,
): Promise<Household> {
  return inTransaction(context, { named: 'households', events: [eventId] }, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'guest.edit', eventId);
    const household = await requireHousehold(tx.db, actor, 'guest.edit', id);
    const listedAt = household.guests.map(({ event_id }) => event_id);
    if (listedAt.includes(event.id)) return household;
    await refuseMixingWithSample(tx, [event.id, ...listedAt.slice(0, 1)]);
    await addToList(tx, actor, household, event.id, seats);
    return requireHousehold(tx.db, actor, 'guest.edit', id);
  });
}

type TypedMember = NonNullable<HouseholdChanges['members']>[number];

/** A member keeps their id if it is this household's, or if a repeated request has just made them. */
function recognise(
  { id, ...member }: TypedMember,
  { members }: Household,
  typed: TypedMember[],
): TypedMember {
  const isAlone = (holds: (other: TypedMember) => boolean): boolean =>
    typed.filter(holds).length === 1;
  const same = members.find((stored) =>
    id
      ? stored.id === id.toLowerCase() && isAlone((other) => other.id?.toLowerCase() === stored.id)
      : stored.name === member.name &&
        isAlone((other) => other.name === member.name || other.id === stored.id),
  );
  return same ? { id: same.id, ...member } : member;
}
