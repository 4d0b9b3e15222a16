import type { ExportFormat } from '@dawat/domain';
import { api, type QueryOf, unwrap } from '../../../api/client.ts';

const ROUTE = '/api/admin/events/{event_id}/guest-export';
/** Long enough for a browser that first asks where to save. */
const KEEP_FILE_MS = 60_000;

/** Everyone who matches the filters, or those who are selected. */
export type Whom = { filters: QueryOf<'listGuestIds'> } | { guestIds: string[] };

export interface ExportOptions {
  format: ExportFormat;
  links: boolean;
}

/** Fetched rather than linked to, so that a refusal is shown and not saved as the file. */
export async function downloadGuests(
  event_id: string,
  whom: Whom,
  options: ExportOptions,
): Promise<void> {
  const path = { event_id };
  const parseAs = 'blob';
  const call =
    'guestIds' in whom
      ? api.POST(ROUTE, {
          params: { path },
          body: { ...options, guest_ids: whom.guestIds },
          parseAs,
        })
      : api.GET(ROUTE, { params: { path, query: { ...whom.filters, ...options } }, parseAs });
  const href = URL.createObjectURL(await unwrap<Blob>(call));
  const download = (await call).response.headers.get('content-disposition')?.split('"')[1];
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
