import type { StayReason } from '@dawat/domain';
import { queryOptions } from '@tanstack/react-query';
import { api, type ResponseOf, unwrap } from '../../../api/client.ts';
import { countOf, formatCount } from '../../../ui/format.ts';

export type Undone = ResponseOf<'undoImport'>;

export function recentImportsQuery(event_id: string) {
  return queryOptions({
    queryKey: ['guests', 'imports', event_id],
    queryFn: () =>
      unwrap(
        api.GET('/api/admin/events/{event_id}/guest-imports', { params: { path: { event_id } } }),
      ),
  });
}

export function undoImport(import_id: string): Promise<Undone> {
  return unwrap(
    api.DELETE('/api/admin/guest-imports/{import_id}', { params: { path: { import_id } } }),
  );
}

const REASONS: Record<StayReason, string> = {
  heard_from: 'who opened or answered their invitation',
  invited: 'already invited',
  waiting: 'with mail waiting to go',
  link_shared: 'whose link was printed or exported',
  merged: 'merged with another guest',
};

export function describeUndo({ removed, stayed }: Undone): string {
  const reasons = (Object.keys(REASONS) as StayReason[]).filter((reason) => stayed[reason] > 0);
  const total = reasons.reduce((sum, reason) => sum + stayed[reason], 0);
  const why = reasons.map((reason) => `${formatCount(stayed[reason])} ${REASONS[reason]}`);
  const outcome = `${countOf(removed, 'guest')} removed.`;
  return total === 0 ? outcome : `${outcome} ${formatCount(total)} stayed: ${why.join(', ')}.`;
}
