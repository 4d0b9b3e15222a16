import type { Db } from '@dawat/db';
import { type Actor, defaultMessage, type Messages, PANES, quietHoursOf } from '@dawat/domain';
import { isRehearsal, PRIORITY } from '@dawat/worker';
import { sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { requireWedding } from '../../wedding/queries.ts';
import { refuseUnsendable } from './guards.ts';
import { inPane, narrowToKind, type SelectedGuest, sortSelection } from './recipients.ts';
import type { Composition, Selection } from './schemas.ts';
import { forecastTiming } from './timing.ts';

/** What the composer opens with. It writes nothing. */
export async function composeBatch(
  context: Context,
  actor: Actor,
  eventId: string,
  { guest_ids, kind = 'invitation', is_single }: Selection,
): Promise<Composition> {
  const { db, mail } = context;
  const event = await requireEvent(db, actor, 'mail.send', eventId);
  refuseUnsendable(event, kind);
  const wedding = await requireWedding(db);
  const rehearsal = isRehearsal(mail, event);
  const selection = await sortSelection(db, event, guest_ids);
  const { guests, recipients, excluded, missing } = await narrowToKind(
    db,
    selection,
    kind,
    rehearsal,
  );

  const planned = { event, kind, recipients, quietHours: quietHoursOf(wedding, event) };
  const messages: Messages = {};
  for (const pane of PANES) {
    if (!guests.some(({ locale }) => locale === pane.locale)) continue;
    const message = defaultMessage({ wedding, event }, pane, kind);
    messages[pane.locale] = { ...messages[pane.locale], [pane.type]: message };
  }
  return {
    kind,
    calendar_sequence: event.calendar_sequence,
    selected: guests.length + missing,
    deliverable: recipients.length,
    excluded,
    missing,
    ...(await countEarlierInvitations(db, recipients)),
    rehearsal,
    ...(rehearsal
      ? { daily_cap: null, timing: null }
      : await forecastTiming(context, planned, is_single ? PRIORITY.awaited : PRIORITY.batch)),
    messages,
    panes: PANES.flatMap((pane) => {
      const readers = recipients.filter(inPane(pane));
      const [example] = readers;
      return example ? [{ ...pane, recipients: readers.length, example_guest_id: example.id }] : [];
    }),
  };
}

function countEarlierInvitations(
  db: Db,
  recipients: SelectedGuest[],
): Promise<Pick<Composition, 'already_invited' | 'already_waiting'>> {
  return db
    .with(
      // Or the view's look-up would run once for each count.
      (table) => table('earlier').materialized(),
      (query) =>
        query
          .selectFrom('guest_delivery')
          .select(['delivery', 'is_invited'])
          .where(sql<boolean>`guest_id = any(${recipients.map(({ id }) => id)}::uuid[])`),
    )
    .selectFrom('earlier')
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere('is_invited', '=', true).as('already_invited'),
      fn.countAll<number>().filterWhere('delivery', '=', 'waiting').as('already_waiting'),
    ])
    .executeTakeFirstOrThrow();
}
