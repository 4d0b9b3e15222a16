import { type Actor, type Messages, PANES } from '@dawat/domain';
import { PRIORITY } from '@dawat/worker';
import type { Context } from '../../core/context.ts';
import { refuseUnsendable, refuseWithoutMail } from './guards.ts';
import {
  guestsOf,
  inPane,
  type Recipient,
  type SortedSelection,
  selectedIds,
  sortSelection,
} from './recipients.ts';
import { findRepeats, listEarlierBatches } from './repeats.ts';
import type { ComposeOptions, Composition } from './schemas.ts';
import { requireScope, sequenceOf, type Target } from './scope.ts';
import { forecastTiming } from './timing.ts';
import { findApproved, readVersions, standardTexts } from './wording.ts';

/** What the composer opens with. It writes nothing. */
export async function composeBatch(
  context: Context,
  actor: Actor,
  {
    kind = 'invitation',
    is_single,
    from_batch_id: fromBatchId,
    ...target
  }: Target & ComposeOptions,
): Promise<Composition> {
  const { db } = context;
  const scope = await requireScope(context, actor, target);
  const { ownEvent, rehearsal } = scope;
  for (const chosen of scope.events) refuseUnsendable(chosen, kind);
  refuseWithoutMail(scope.mode);
  // First, so that a batch which the counts below miss is not taken as seen.
  const earlier_batches = await listEarlierBatches(db, scope, guestsOf(target), kind);
  const selection = await sortSelection(db, actor, scope, target, kind);
  const { selected, recipients, excluded, unlisted, missing } = selection;
  const isAnswered = ({ guests }: Recipient): boolean =>
    kind === 'nudge' && guests.every(({ status }) => status !== 'pending');
  const answered = recipients.filter(isAnswered);
  const reached = recipients.filter((recipient) => !isAnswered(recipient));
  const versions = await readVersions(db, actor, scope);

  const standardOf = standardTexts(scope, kind, recipients);
  const messages: Messages = {};
  for (const pane of PANES) {
    if (!selected.some(({ locale }) => locale === pane.locale)) continue;
    messages[pane.locale] = { ...messages[pane.locale], [pane.type]: standardOf(pane) };
  }
  const priority = is_single ? PRIORITY.awaited : PRIORITY.batch;
  return {
    kind,
    calendar_sequence: sequenceOf(scope),
    versions,
    selected: selectedIds(target).length,
    deliverable: recipients.length,
    excluded,
    ...(!ownEvent && { unlisted: unlisted.length }),
    missing,
    already_answered: answered.length,
    left_out: nameLeftOut(selection, answered),
    events: scope.events.map(({ id }) => ({
      event_id: id,
      recipients: reached.filter(({ guests }) => guests.some(({ event_id }) => event_id === id))
        .length,
    })),
    ...(await findRepeats(db, scope, reached, kind)),
    earlier_batches,
    rehearsal,
    ...(rehearsal
      ? { daily_cap: null, timing: null }
      : await forecastTiming(context, { scope, kind, recipients }, priority)),
    messages,
    approved: await findApproved(db, actor, scope, { kind, standardOf, versions, fromBatchId }),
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

function nameLeftOut(
  { selected, unlisted }: SortedSelection,
  answered: Recipient[],
): Composition['left_out'] {
  const skipped = new Set(answered);
  const listed = selected.flatMap((recipient) => {
    const { name, exclusion, guests } = recipient;
    const reason = exclusion ?? (skipped.has(recipient) ? ('already_answered' as const) : null);
    return reason ? { household_id: guests[0].household_id, name, reason } : [];
  });
  return [
    ...listed,
    ...unlisted.map(({ id, name }) => ({ household_id: id, name, reason: 'unlisted' as const })),
  ].sort((a, b) => a.name.localeCompare(b.name));
}
