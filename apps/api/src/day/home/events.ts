import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { type EventRow, listEvents } from '../../wedding/events/queries.ts';

/** The wedding as the actor sees it. The sample stands in only while there is no real event. */
export async function listWeddingEvents(db: Db, actor: Actor): Promise<EventRow[]> {
  const events = await listEvents(db, actor);
  const real = events.filter(({ is_sample }) => !is_sample);
  return real.length > 0 ? real : events;
}

export const idsOf = (events: EventRow[]): string[] => events.map(({ id }) => id);

export const isOn = ({ called_off_at }: EventRow): boolean => called_off_at === null;

export const isOver = ({ starts_at, ends_at }: EventRow, now: Date): boolean =>
  now >= (ends_at ?? starts_at);
