import type { ExportFormat } from '@dawat/domain';
import { api, type QueryOf } from '../../../api/client.ts';
import { saveFile } from '../../../api/save-file.ts';

const OF_EVENT = '/api/admin/events/{event_id}/guest-export';
const OF_WEDDING = '/api/admin/household-export';

/** Everyone who matches the filters, or those who are selected. */
export type Whom = { filters: QueryOf<'listHouseholdIds'> } | { ids: string[] };

export interface ExportOptions {
  format: ExportFormat;
  links: boolean;
}

export async function downloadGuests(
  event_id: string | undefined,
  whom: Whom,
  options: ExportOptions,
): Promise<void> {
  await saveFile(request(event_id, whom, options));
}

function request(event_id: string | undefined, whom: Whom, options: ExportOptions) {
  const parseAs = 'blob';
  if ('ids' in whom) {
    return event_id
      ? api.POST(OF_EVENT, {
          params: { path: { event_id } },
          body: { ...options, guest_ids: whom.ids },
          parseAs,
        })
      : api.POST(OF_WEDDING, { body: { ...options, household_ids: whom.ids }, parseAs });
  }
  const query = { ...whom.filters, ...options };
  return event_id
    ? api.GET(OF_EVENT, { params: { path: { event_id }, query }, parseAs })
    : api.GET(OF_WEDDING, { params: { query }, parseAs });
}
