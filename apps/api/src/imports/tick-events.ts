import type { Db } from '@dawat/db';
import { type Actor, authorize, can, invalidFields, isColumnField } from '@dawat/domain';
import type { Mapping } from '@dawat/guest-files';
import { type EventRow, listEvents } from '../events/queries.ts';

/** The events that a heading may name: those that could be meant without being chosen. */
export function suggestible(events: EventRow[], opened: EventRow): EventRow[] {
  return events.filter(
    ({ id, is_sample, called_off_at }) =>
      id === opened.id || (is_sample === opened.is_sample && !called_off_at),
  );
}

/** The events that the actor may fill. Refuses a mapping that names any other. */
export async function listFillable(db: Db, actor: Actor, mapping: Mapping): Promise<EventRow[]> {
  const events = (await listEvents(db, actor)).filter(({ id }) => can(actor, 'guest.import', id));
  for (const [letter, target] of Object.entries(mapping)) {
    if (target === null || isColumnField(target) || events.some(({ id }) => id === target))
      continue;
    if (/^[\da-f-]{36}$/.test(target)) authorize(actor, 'guest.import', target);
    const message = 'This is neither a field nor the id of an event.';
    throw invalidFields([{ field: `mapping.${letter}`, message }]);
  }
  return events;
}
