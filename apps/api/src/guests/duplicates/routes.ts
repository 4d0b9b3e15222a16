import type { Routes } from '../../core/http/api.ts';
import { Page, pagingFields } from '../../core/paging.ts';
import { EventId, Id, NoContent, Optionals, Strict } from '../../core/schemas.ts';
import {
  listDuplicates,
  listHouseholdDuplicates,
  markDistinct,
  markHouseholdsDistinct,
} from './review.ts';
import { GuestPair, HouseholdPair, TwoIds } from './schemas.ts';

export const duplicateRoutes: Routes = (app, context) => {
  app.get('/api/admin/duplicates', {
    config: { permission: 'guest.view' },
    schema: {
      operationId: 'listHouseholdDuplicates',
      querystring: Strict({ ...Optionals({ event_id: Id }), ...pagingFields }),
      response: { 200: Page(HouseholdPair) },
    },
    handler: ({ actor, query }) => listHouseholdDuplicates(context.db, actor, query),
  });

  app.post('/api/admin/distinct-pairs', {
    config: { permission: 'guest.edit' },
    schema: {
      operationId: 'markHouseholdsDistinct',
      body: Strict({ household_ids: TwoIds }),
      response: { 204: NoContent },
    },
    handler: ({ actor, body }) => markHouseholdsDistinct(context, actor, body.household_ids),
  });

  app.get('/api/admin/events/:event_id/duplicates', {
    config: { permission: 'guest.view' },
    schema: {
      operationId: 'listDuplicates',
      params: EventId,
      querystring: Strict(pagingFields),
      response: { 200: Page(GuestPair) },
    },
    handler: ({ actor, params, query }) =>
      listDuplicates(context.db, actor, params.event_id, query),
  });

  app.post('/api/admin/events/:event_id/distinct-pairs', {
    config: { permission: 'guest.edit' },
    schema: {
      operationId: 'markDistinct',
      params: EventId,
      body: Strict({ guest_ids: TwoIds }),
      response: { 204: NoContent },
    },
    handler: ({ actor, params, body }) =>
      markDistinct(context, actor, params.event_id, body.guest_ids),
  });
};
