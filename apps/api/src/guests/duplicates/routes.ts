import type { Routes } from '../../core/http/api.ts';
import { Page, pagingFields } from '../../core/paging.ts';
import { EventId, NoContent, Strict } from '../../core/schemas.ts';
import { listDuplicates, markDistinct } from './review.ts';
import { DistinctPair, DuplicatePair } from './schemas.ts';

export const duplicateRoutes: Routes = (app, context) => {
  app.get('/api/admin/events/:event_id/duplicates', {
    config: { permission: 'guest.view' },
    schema: {
      operationId: 'listDuplicates',
      params: EventId,
      querystring: Strict(pagingFields),
      response: { 200: Page(DuplicatePair) },
    },
    handler: ({ actor, params, query }) =>
      listDuplicates(context.db, actor, params.event_id, query),
  });

  app.post('/api/admin/events/:event_id/distinct-pairs', {
    config: { permission: 'guest.edit' },
    schema: {
      operationId: 'markDistinct',
      params: EventId,
      body: DistinctPair,
      response: { 204: NoContent },
    },
    handler: ({ actor, params, body }) =>
      markDistinct(context, actor, params.event_id, body.guest_ids),
  });
};
