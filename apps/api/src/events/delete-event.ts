import { type Actor, cleanLine, invalidFields } from '@dawat/domain';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { lockPeople } from '../people/lock.ts';
import { requireEvent } from './queries.ts';
import { summarise } from './summary.ts';

export function deleteEvent(
  context: Context,
  actor: Actor,
  eventId: string,
  typedTitle = '',
): Promise<void> {
  return inTransaction(context, async (tx) => {
    await lockPeople(tx.db);
    const event = await requireEvent(tx.db, actor, 'event.delete', eventId, 'exclusive');
    const { guests } = await summarise(tx.db, eventId);
    if (guests > 0 && cleanLine(typedTitle) !== event.title_en) {
      const message = `Type the event's title to delete it with its guests (${guests}).`;
      throw invalidFields([{ field: 'confirm_title', message }], 'title_not_confirmed');
    }
    await tx.db.deleteFrom('event').where('id', '=', eventId).execute();
    await recordAudit(tx, actor, { action: 'event.deleted', eventId, details: { guests } });
  });
}
