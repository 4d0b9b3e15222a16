import { api, unwrap } from '../api/client.ts';
import type { Event } from '../api/events.ts';
import { countOf } from './format.ts';
import { showUndoNotice } from './undo-notice.tsx';

/** Takes guests off an event's list, and offers to undo it. One guest may be told of by name. */
export async function takeOffList(event: Event, guest_ids: string[], name?: string): Promise<void> {
  const { deleted, deletion_id } = await unwrap(
    api.POST('/api/admin/events/{event_id}/guest-deletions', {
      params: { path: { event_id: event.id } },
      body: { guest_ids },
    }),
  );
  const whom = deleted > 0 ? (name ?? countOf(deleted, 'guest')) : 'They were already';
  showUndoNotice(`${whom} taken off the list for ${event.title_en}.`, deletion_id);
}
