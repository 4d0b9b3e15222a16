import { type Actor, authorize, checkEvent, valuesOrRefuse } from '@dawat/domain';
import { changedFields, recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireWedding } from '../wedding/queries.ts';
import { presentEvent } from './present.ts';
import { requireEvent } from './queries.ts';
import type { Event, EventChanges, NewEvent } from './schemas.ts';
import { newSlug } from './slug.ts';

export function createEvent(context: Context, actor: Actor, input: NewEvent): Promise<Event> {
  authorize(actor, 'event.create');
  return inTransaction(context, async (tx) => {
    const wedding = await requireWedding(tx.db);
    const fields = valuesOrRefuse(checkEvent(input, wedding));
    const event = await tx.db
      .insertInto('event')
      .values({ ...fields, wedding_id: wedding.id, slug: newSlug(fields) })
      .returningAll()
      .executeTakeFirstOrThrow();
    await recordAudit(tx, actor, { action: 'event.created', eventId: event.id });
    return presentEvent(tx, event);
  });
}

export function updateEvent(
  context: Context,
  actor: Actor,
  eventId: string,
  input: EventChanges,
): Promise<Event> {
  return inTransaction(context, async (tx) => {
    const before = presentEvent(
      tx,
      await requireEvent(tx.db, actor, 'event.edit', eventId, 'exclusive'),
    );
    const changes = valuesOrRefuse(checkEvent(input, await requireWedding(tx.db), before));
    const fields = changedFields(before, changes);
    if (fields.length === 0) return before;

    const event = await tx.db
      .updateTable('event')
      .set(changes)
      .where('id', '=', eventId)
      .returningAll()
      .executeTakeFirstOrThrow();
    await recordAudit(tx, actor, { action: 'event.updated', eventId, details: { fields } });
    return presentEvent(tx, event);
  });
}
