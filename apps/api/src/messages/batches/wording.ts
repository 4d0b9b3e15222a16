import type { Db } from '@dawat/db';
import {
  type Actor,
  type DetailVersions,
  defaultMessage,
  householdMessage,
  isOutdated,
  type Message,
  type Messages,
  PANES,
  type Pane,
  type Template,
  type WordedPane,
} from '@dawat/domain';
import { sql } from 'kysely';
import { listEvents } from '../../wedding/events/queries.ts';
import { requireBatch } from './queries.ts';
import type { Recipient } from './recipients.ts';
import type { Composition } from './schemas.ts';
import type { Scope } from './scope.ts';
import { eventsOf } from './write-jobs.ts';

type StandardOf = (pane: Pane) => Message;

export function standardTexts(scope: Scope, kind: Template, recipients: Recipient[]): StandardOf {
  const { wedding, ownEvent } = scope;
  if (!ownEvent) {
    const about = kind === 'change' ? recipients.flatMap((one) => eventsOf(scope, one)) : [];
    return (pane) => householdMessage(wedding, pane, kind, about);
  }
  const thinkItOff = recipients.map(({ guests }) => guests[0].thinks_it_off === true);
  return (pane) => defaultMessage({ wedding, event: ownEvent, thinkItOff }, pane, kind);
}

/** A message to households may speak of any event that its writer sees, ticked or not. */
export async function readVersions(db: Db, actor: Actor, scope: Scope): Promise<DetailVersions> {
  const others = scope.ownEvent ? [] : await listEvents(db, actor);
  const events = [...others, ...scope.events].filter(
    ({ is_sample }) => is_sample === scope.events[0].is_sample,
  );
  return Object.fromEntries(events.map((event) => [event.id, event.calendar_sequence]));
}

/** What a batch keeps of the wording that it was sent with. */
export function toWording(
  messages: Messages,
  standardOf: StandardOf,
  versions: DetailVersions,
): WordedPane[] {
  return PANES.flatMap((pane) => {
    const message = messages[pane.locale]?.[pane.type];
    return message ? { ...pane, message, standard: standardOf(pane), versions } : [];
  });
}

interface Wanted {
  standardOf: StandardOf;
  kind: Template;
  versions: DetailVersions;
  /** The batch that is being sent again. */
  fromBatchId: string | undefined;
}

/**
 * Each pane as the latest batch of this kind and scope had it. What was written to one household
 * alone is not offered to others, nor is a batch about an event that the actor does not see.
 */
export async function findApproved(
  db: Db,
  actor: Actor,
  scope: Scope,
  { kind, standardOf, versions, fromBatchId }: Wanted,
): Promise<Composition['approved']> {
  if (fromBatchId) await requireBatch(db, actor, 'mail.send', fromBatchId);
  const { rows } = await sql<{ pane: WordedPane; sent_at: Date; event_ids: string[] }>`
    select distinct on (pane ->> 'locale', pane ->> 'type') pane, created_at as sent_at, event_ids
    from send_batch, jsonb_array_elements(wording) as pane, lateral (
      select coalesce(array_agg(event_id), array[send_batch.event_id]) as event_ids
      from batch_event where batch_id = send_batch.id
    ) as about
    where kind = ${kind} and event_id is not distinct from ${scope.ownEvent?.id ?? null}::uuid
      and (id = ${fromBatchId ?? null}::uuid or not is_single and event_ids <@ ${Object.keys(versions)}::uuid[])
    order by pane ->> 'locale', pane ->> 'type', (id = ${fromBatchId ?? null}::uuid) desc, created_at desc
  `.execute(db);

  const eventIds = scope.events.map(({ id }) => id);
  // The notice of an earlier change is other news.
  const isOtherNews = ({ pane, event_ids }: (typeof rows)[number]): boolean =>
    !event_ids.some((id) => eventIds.includes(id)) ||
    isOutdated(pane, { standard: standardOf(pane), versions }, eventIds);
  return rows
    .filter((row) => kind !== 'change' || !isOtherNews(row))
    .map(({ pane, sent_at, event_ids }) => ({
      ...pane,
      versions: Object.fromEntries(Object.entries(pane.versions).filter(([id]) => id in versions)),
      sent_at: sent_at.toISOString(),
      event_ids: event_ids.filter((id) => id in versions),
    }));
}
