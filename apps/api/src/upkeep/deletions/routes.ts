import type { Routes } from '../../core/http/api.ts';
import { Page, pagingFields } from '../../core/paging.ts';
import { EventId, NoContent, Strict } from '../../core/schemas.ts';
import { Household, HouseholdId } from '../../guests/households/schemas.ts';
import { GuestId } from '../../guests/schemas.ts';
import { Selection } from '../../guests/selection.ts';
import { EventDeletion } from '../../wedding/events/schemas.ts';
import {
  deleteEvent,
  deleteGuest,
  deleteGuests,
  deleteHousehold,
  deleteHouseholds,
} from './delete.ts';
import { eraseDeletion, eraseHousehold } from './erase.ts';
import { listDeletions } from './queries.ts';
import {
  Deleted,
  DeletedHousehold,
  Deletion,
  DeletionId,
  HouseholdDeletion,
  HouseholdsToDelete,
  Restored,
} from './schemas.ts';
import { restoreHousehold, undoDeletion } from './undo.ts';

export const deletionRoutes: Routes = (app, context) => {
  app.delete('/api/admin/households/:household_id', {
    config: { permission: 'guest.delete' },
    schema: {
      operationId: 'deleteHousehold',
      params: HouseholdId,
      querystring: HouseholdDeletion,
      response: { 200: DeletedHousehold },
    },
    handler: ({ actor, params, query }) =>
      (query.erase ? eraseHousehold : deleteHousehold)(context, actor, params.household_id),
  });

  app.post('/api/admin/households/:household_id/restoration', {
    config: { permission: 'guest.delete' },
    schema: { operationId: 'restoreHousehold', params: HouseholdId, response: { 200: Household } },
    handler: ({ actor, params }) => restoreHousehold(context, actor, params.household_id),
  });

  app.post('/api/admin/household-deletions', {
    config: { permission: 'guest.delete' },
    schema: {
      operationId: 'deleteHouseholds',
      body: HouseholdsToDelete,
      response: { 200: Deleted },
    },
    handler: ({ actor, body }) => deleteHouseholds(context, actor, body.household_ids),
  });

  app.delete('/api/admin/guests/:guest_id', {
    config: { permission: 'guest.delete' },
    schema: { operationId: 'deleteGuest', params: GuestId, response: { 204: NoContent } },
    handler: ({ actor, params }) => deleteGuest(context, actor, params.guest_id),
  });

  app.post('/api/admin/events/:event_id/guest-deletions', {
    config: { permission: 'guest.delete' },
    schema: {
      operationId: 'deleteGuests',
      params: EventId,
      body: Selection,
      response: { 200: Deleted },
    },
    handler: ({ actor, params, body }) =>
      deleteGuests(context, actor, params.event_id, body.guest_ids),
  });

  app.delete('/api/admin/events/:event_id', {
    config: { permission: 'event.delete' },
    schema: {
      operationId: 'deleteEvent',
      params: EventId,
      querystring: EventDeletion,
      response: { 204: NoContent },
    },
    handler: ({ actor, params, query }) =>
      deleteEvent(context, actor, params.event_id, query.confirm_title),
  });

  app.get('/api/admin/deletions', {
    config: { permission: 'guest.delete' },
    schema: {
      operationId: 'listDeletions',
      querystring: Strict(pagingFields),
      response: { 200: Page(Deletion) },
    },
    handler: ({ actor, query }) => listDeletions(context, actor, query),
  });

  app.post('/api/admin/deletions/:deletion_id/restoration', {
    config: { permission: 'guest.delete' },
    schema: { operationId: 'undoDeletion', params: DeletionId, response: { 200: Restored } },
    handler: ({ actor, params }) => undoDeletion(context, actor, params.deletion_id),
  });

  app.delete('/api/admin/deletions/:deletion_id', {
    config: { permission: 'household.delete' },
    schema: { operationId: 'eraseDeletion', params: DeletionId, response: { 204: NoContent } },
    handler: ({ actor, params }) => eraseDeletion(context, actor, params.deletion_id),
  });
};
