import { type Actor, invalidFields, Refusal } from '@dawat/domain';
import { sql } from 'kysely';
import { type Context, inTransaction } from '../core/context.ts';
import { ChangedMeanwhile } from '../core/seen.ts';
import { requireHousehold } from '../guests/households/queries.ts';
import type { Household } from '../guests/households/schemas.ts';
import { recordAnswer } from './by-relative.ts';
import { locksToAnswer } from './locks.ts';
import type { HouseholdAnswer } from './schemas.ts';

/** Records an answer for each of these events: all of them, or none. */
export function recordHouseholdAnswer(
  context: Context,
  actor: Actor,
  id: string,
  { events, seen }: HouseholdAnswer,
): Promise<Household> {
  return inTransaction(context, locksToAnswer(sql`household_id = ${id}`), async (tx) => {
    const { guests } = await requireHousehold(tx.db, actor, 'guest.invite', id);
    const unseen: Record<string, unknown> = {};
    for (const [eventId, answer] of Object.entries(events)) {
      const guest = guests.find(({ event_id }) => event_id === eventId);
      const path = `events.${eventId}`;
      if (!guest)
        throw invalidFields([{ field: path, message: "They are not on this event's list." }]);
      try {
        await recordAnswer(tx, actor, guest.id, { ...answer, seen: seen?.events?.[eventId] });
      } catch (error) {
        if (!(error instanceof ChangedMeanwhile)) throw within(path, error);
        unseen[eventId] = error.current;
      }
    }
    if (Object.keys(unseen).length > 0)
      throw new ChangedMeanwhile({ events: { ...seen?.events, ...unseen } });
    return requireHousehold(tx.db, actor, 'guest.invite', id);
  });
}

function within(path: string, error: unknown): unknown {
  if (!(error instanceof Refusal) || !error.errors?.length) return error;
  return invalidFields(error.errors.map((one) => ({ ...one, field: `${path}.${one.field}` })));
}
