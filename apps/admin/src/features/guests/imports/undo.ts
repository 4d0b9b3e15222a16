import type { StayReason } from '@dawat/domain';
import { queryOptions } from '@tanstack/react-query';
import { api, type ResponseOf, unwrap } from '../../../api/client.ts';
import { countOf, formatCount } from '../../../ui/format.ts';

export type Undone = ResponseOf<'undoImport'>;

export function recentImportsQuery(event_id?: string) {
  return queryOptions({
    queryKey: ['guests', 'imports', event_id],
    queryFn: () =>
      unwrap(
        event_id
          ? api.GET('/api/admin/events/{event_id}/guest-imports', {
              params: { path: { event_id } },
            })
          : api.GET('/api/admin/guest-imports'),
      ),
  });
}

export function undoImport(import_id: string): Promise<Undone> {
  return unwrap(
    api.DELETE('/api/admin/guest-imports/{import_id}', { params: { path: { import_id } } }),
  );
}

/** What an import added and changed. */
export type Effect = Pick<
  ResponseOf<'listImports'>['items'][number],
  'guests' | 'households' | 'updated'
>;

/** Households on no list are no guests, so they are counted when there are more of them. */
export function countAdded({ guests, households }: Omit<Effect, 'updated'>): string {
  return households > guests ? countOf(households, 'household') : countOf(guests, 'guest');
}

export function describeImport(effect: Effect): string {
  const changed = `${countOf(effect.updated, 'household')} changed`;
  if (effect.guests + effect.households === 0) return changed;
  return effect.updated > 0 ? `${countAdded(effect)} added and ${changed}` : countAdded(effect);
}

const REASONS: Record<StayReason, string> = {
  heard_from: 'who opened or answered their invitation',
  invited: 'already invited',
  waiting: 'with mail waiting to go',
  link_shared: 'whose link was printed or exported',
  merged: 'merged with another guest',
  edited: 'edited since',
};

export function describeUndo({
  removed,
  stayed,
  households_removed,
  restored,
  changes_kept,
}: Undone): string {
  const reasons = (Object.keys(REASONS) as StayReason[]).filter((reason) => stayed[reason] > 0);
  const total = reasons.reduce((sum, reason) => sum + stayed[reason], 0);
  const why = reasons.map((reason) => `${formatCount(stayed[reason])} ${REASONS[reason]}`);
  if (removed + households_removed + total + restored + changes_kept === 0)
    return 'This import is undone. Nothing more was left to put back.';
  const isQuiet = removed + households_removed === 0 && restored > 0;
  return [
    !isQuiet && `${countAdded({ guests: removed, households: households_removed })} removed.`,
    total > 0 && `${formatCount(total)} stayed: ${why.join(', ')}.`,
    restored > 0 && `${countOf(restored, 'household')} changed back.`,
    changes_kept > 0 && `${countOf(changes_kept, 'change')} stayed, edited or answered since.`,
  ]
    .filter(Boolean)
    .join(' ');
}
