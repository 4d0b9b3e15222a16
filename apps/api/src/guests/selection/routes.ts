import type { Routes } from '../../core/http/api.ts';
import { EventId } from '../../core/schemas.ts';
import { deleteGuests } from '../delete-guests.ts';
import { changeGuests } from './change-guests.ts';
import { ChangedGuests, DeletedGuests, Selection, SelectionChanges } from './schemas.ts';

export const selectionRoutes: Routes = (app, context) => {
  app.post(
    '/api/admin/events/:event_id/guest-changes',
    {
      config: { permission: 'guest.edit' },
      schema: {
        operationId: 'changeGuests',
        params: EventId,
        body: SelectionChanges,
        response: { 200: ChangedGuests },
      },
    },
    ({ actor, params, body }) => changeGuests(context, actor, params.event_id, body),
  );

  app.post(
    '/api/admin/events/:event_id/guest-deletions',
    {
      config: { permission: 'guest.delete' },
      schema: {
        operationId: 'deleteGuests',
        params: EventId,
        body: Selection,
        response: { 200: DeletedGuests },
      },
    },
    ({ actor, params, body }) => deleteGuests(context, actor, params.event_id, body.guest_ids),
  );
};
