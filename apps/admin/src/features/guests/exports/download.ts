import type { ExportFormat } from '@dawat/domain';
import { api, type QueryOf, unwrap } from '../../../api/client.ts';

const OF_EVENT = '/api/admin/events/{event_id}/guest-export';
const OF_WEDDING = '/api/admin/household-export';
/** Long enough for a browser that first asks where to save. */
const KEEP_FILE_MS = 60_000;

/** Everyone who matches the filters, or those who are selected. */
export type Whom = { filters: QueryOf<'listHouseholdIds'> } | { ids: string[] };

export interface ExportOptions {
  format: ExportFormat;
  links: boolean;
}

/** Fetched rather than linked to, so that a refusal is shown and not saved as the file. */
export async function downloadGuests(
  event_id: string | undefined,
  whom: Whom,
  options: ExportOptions,
): Promise<void> {
  const call = request(event_id, whom, options);
  const href = URL.createObjectURL(await unwrap<Blob>(call));
  const download = (await call).response.headers.get('content-disposition')?.split('"')[1];
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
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
