import {
  type Actor,
  invalidFields,
  type MailMode,
  type QuietHours,
  quietHoursOf,
} from '@dawat/domain';
import { modeFor, readMode } from '@dawat/worker';
import type { Context } from '../../core/context.ts';
import { distinctIds } from '../../core/lists.ts';
import { type EventRow, requireEvent } from '../../wedding/events/queries.ts';
import { requireWedding } from '../../wedding/queries.ts';
import type { Wedding } from '../../wedding/schemas.ts';

/** An event's own batch, or one to households about any of several events. */
export type About = { event_id: string } | { event_ids: string[] };

export type Target =
  { event_id: string; guest_ids: string[] } | { event_ids: string[]; household_ids: string[] };

export interface Scope {
  wedding: Wedding;
  /** In order of time. */
  events: [EventRow, ...EventRow[]];
  /** `null` for a batch to households. */
  ownEvent: EventRow | null;
  mode: MailMode;
  rehearsal: boolean;
  quietHours: QuietHours;
}

export function eventIdsOf(about: About): string[] {
  return distinctIds('event_id' in about ? [about.event_id] : about.event_ids);
}

export async function requireScope(
  { db, mail }: Context,
  actor: Actor,
  about: About,
): Promise<Scope> {
  const found: EventRow[] = [];
  for (const id of eventIdsOf(about)) found.push(await requireEvent(db, actor, 'mail.send', id));
  const [first, ...later] = found.sort((a, b) => a.starts_at.getTime() - b.starts_at.getTime());
  if (!first || later.some(({ is_sample }) => is_sample !== first.is_sample)) {
    const message = "Choose your own events or the sample's, not both.";
    throw invalidFields([{ field: 'event_ids', message }]);
  }
  const wedding = await requireWedding(db);
  const ownEvent = 'event_id' in about ? first : null;
  const mode = modeFor(await readMode({ db, mail }), first);
  return {
    wedding,
    events: [first, ...later],
    ownEvent,
    mode,
    rehearsal: mode === 'rehearsal',
    quietHours: quietHoursOf(wedding, ownEvent ?? undefined),
  };
}

/** Rises with every change to the details of any of the events. */
export function sequenceOf({ events }: Scope): number {
  return events.reduce((sum, event) => sum + event.calendar_sequence, 0);
}

/** An entry about several events is the whole wedding's, which only the owner reads. */
export function auditedEvent(eventIds: string[]): string | undefined {
  return eventIds.length === 1 ? eventIds[0] : undefined;
}
