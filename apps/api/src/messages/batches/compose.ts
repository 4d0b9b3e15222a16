import type { Db } from '@dawat/db';
import { type Actor, defaultMessage, householdMessage, type Messages, PANES } from '@dawat/domain';
import { PRIORITY } from '@dawat/worker';
import { sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import { refuseUnsendable } from './guards.ts';
import { inPane, type Recipient, selectedIds, sortSelection } from './recipients.ts';
import type { ComposeOptions, Composition } from './schemas.ts';
import { requireScope, sequenceOf, type Target } from './scope.ts';
import { forecastTiming } from './timing.ts';

/** What the composer opens with. It writes nothing. */
export async function composeBatch(
  context: Context,
  actor: Actor,
  { kind = 'invitation', is_single, ...target }: Target & ComposeOptions,
): Promise<Composition> {
  const { db } = context;
  const scope = await requireScope(context, actor, target);
  const { wedding, ownEvent: event, rehearsal } = scope;
  for (const chosen of scope.events) refuseUnsendable(chosen, kind);
  const { selected, recipients, excluded, unlisted, missing } = await sortSelection(
    db,
    actor,
    scope,
    target,
    kind,
  );

  const is_back_on = recipients.some(({ guests }) => guests[0].thinks_it_off);
  const messages: Messages = {};
  for (const pane of PANES) {
    if (!selected.some(({ locale }) => locale === pane.locale)) continue;
    const message = event
      ? defaultMessage({ wedding, event: { ...event, is_back_on } }, pane, kind)
      : householdMessage(wedding, pane, kind);
    messages[pane.locale] = { ...messages[pane.locale], [pane.type]: message };
  }
  const priority = is_single ? PRIORITY.awaited : PRIORITY.batch;
  return {
    kind,
    calendar_sequence: sequenceOf(scope),
    selected: selectedIds(target).length,
    deliverable: recipients.length,
    excluded,
    ...(!event && { unlisted }),
    missing,
    ...(await countEarlierInvitations(db, recipients)),
    rehearsal,
    ...(rehearsal
      ? { daily_cap: null, timing: null }
      : await forecastTiming(context, { scope, kind, recipients }, priority)),
    messages,
    panes: PANES.flatMap((pane) => {
      const readers = recipients.filter(inPane(pane));
      // The fullest list of events shows the most of what will go.
      const [example] = readers.toSorted((a, b) => b.guests.length - a.guests.length);
      if (!example) return [];
      const [{ id: example_guest_id, household_id: example_household_id }] = example.guests;
      return [{ ...pane, recipients: readers.length, example_guest_id, example_household_id }];
    }),
  };
}

/** Counts those for whom every event in the message would be a repeat. */
async function countEarlierInvitations(
  db: Db,
  recipients: Recipient[],
): Promise<Pick<Composition, 'already_invited' | 'already_waiting'>> {
  const ids = recipients.flatMap(({ guests }) => guests.map(({ id }) => id));
  const rows = await db
    .selectFrom('guest_delivery')
    .select(['guest_id', 'delivery', 'is_invited'])
    .where(sql<boolean>`guest_id = any(${ids}::uuid[])`)
    .execute();
  const count = (test: (row: (typeof rows)[number]) => boolean): number => {
    const passed = new Set(rows.filter(test).map(({ guest_id }) => guest_id));
    return recipients.filter(({ guests }) => guests.every(({ id }) => passed.has(id))).length;
  };
  const already_invited = count(({ is_invited }) => is_invited);
  const either = count(({ is_invited, delivery }) => is_invited || delivery === 'waiting');
  return { already_invited, already_waiting: either - already_invited };
}
