import {
  type Actor,
  checkSeats,
  type FieldError,
  invalidFields,
  notFound,
  seatsKept,
  settleSeats,
} from '@dawat/domain';
import { changedFields, recordAudit } from '../../core/audit.ts';
import type { Context } from '../../core/context.ts';
import { readEvent, requireEvent } from '../../wedding/events/queries.ts';
import { insertGuests, writeGuests } from '../write-guests.ts';
import { isRecognisable } from './identity.ts';
import type { Household, Seats } from './schemas.ts';

type ByEvent<Value> = Record<string, Value>;

type Listable = Pick<Household, 'id' | 'name' | 'source' | 'guests'> & {
  members: { is_child: boolean }[];
} & Partial<Pick<Household, 'imported_seats'>>;

/** Unless told, as many seats as at their first event or else in their file, and enough for every member. */
export function seatsFor(
  { guests: [first], members, imported_seats }: Listable,
  told: Seats = {},
): Required<Seats> {
  const offered = first && seatsKept(first);
  const usual = told.invitation_type
    ? {}
    : {
        max_party_size: Math.max(1, offered ?? imported_seats?.max_party_size ?? 1, members.length),
      };
  const children =
    told.children ??
    first?.children ??
    imported_seats?.children ??
    members.filter(({ is_child }) => is_child).length;
  return { ...settleSeats({ ...usual, ...told }), children };
}

export async function addToList(
  tx: Context,
  actor: Actor,
  household: Listable,
  eventId: string,
  told: Seats,
  path = '',
): Promise<void> {
  const errors = checkSeats(told).map((error) => ({ ...error, field: path + error.field }));
  if (errors.length > 0) throw invalidFields(errors);
  const source = isRecognisable(household) ? 'admin' : 'self_copy';
  const guest = { name: household.name, household_id: household.id, ...seatsFor(household, told) };
  const [subjectId] = await insertGuests(tx.db, { eventId, source }, [guest]);
  await recordAudit(tx, actor, { action: 'guest.created', eventId, subjectId });
}

export async function refuseMixingWithSample(
  { db }: Context,
  eventIds: string[],
  field = 'guests',
): Promise<void> {
  const kinds = new Set<boolean>();
  for (const id of eventIds) kinds.add((await readEvent(db, id)).is_sample);
  if (kinds.size < 2) return;
  const message = 'Guests cannot move between the sample wedding and a real event.';
  throw invalidFields([{ field, message }], 'sample_and_real');
}

export function seatsByEvent({ guests }: Pick<Household, 'guests'>): ByEvent<Required<Seats>> {
  return Object.fromEntries(
    guests.map(({ event_id, invitation_type, max_party_size, children }) => [
      event_id,
      { invitation_type, max_party_size, children },
    ]),
  );
}

export function checkSeatsByEvent(told: ByEvent<Seats>): FieldError[] {
  return Object.entries(told).flatMap(([eventId, seats]) =>
    checkSeats(seats).map((error) => ({ ...error, field: `seats.${eventId}.${error.field}` })),
  );
}

/** The household's seats at every event, once these are applied. */
export function seatsAfter(household: Listable, told: ByEvent<Seats>): ByEvent<Required<Seats>> {
  const all = seatsByEvent(household);
  for (const [eventId, stated] of Object.entries(told)) {
    if (!/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(eventId)) throw notFound('event');
    const stored = all[eventId];
    const seats = stored
      ? { children: stated.children ?? stored.children, ...settleSeats(stated, stored) }
      : seatsFor(household, stated);
    all[eventId] = { ...seats, children: Math.min(seats.children, seats.max_party_size) };
  }
  return all;
}

/** Writes the seats that differ from the household's, and puts it on the lists that it is not on. */
export async function reseat(
  tx: Context,
  actor: Actor,
  household: Household,
  wanted: ByEvent<Required<Seats>>,
): Promise<void> {
  for (const [eventId, seats] of Object.entries(wanted)) {
    const guest = household.guests.find(({ event_id }) => event_id === eventId);
    if (!guest) {
      await requireEvent(tx.db, actor, 'guest.edit', eventId);
      await refuseMixingWithSample(tx, Object.keys(wanted));
      await addToList(tx, actor, household, eventId, seats);
      continue;
    }
    const fields = changedFields(guest, seats);
    if (fields.length === 0) continue;
    await writeGuests(tx.db, [{ ...seats, id: guest.id, household_id: household.id }]);
    await recordAudit(tx, actor, {
      action: 'guest.updated',
      eventId,
      subjectId: guest.id,
      details: { fields },
    });
  }
}
