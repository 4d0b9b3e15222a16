import type { Routes } from '../../core/http/api.ts';
import { EventId } from '../../core/schemas.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { setLumpSums } from './head-count.ts';
import { summarise } from './queries.ts';
import { readDashboard } from './read-dashboard.ts';
import { Dashboard, HeadCount, LumpSums, Summary } from './schemas.ts';

export const dashboardRoutes: Routes = (app, context) => {
  app.get('/api/admin/events/:event_id/dashboard', {
    config: { permission: 'event.view' },
    schema: { operationId: 'getDashboard', params: EventId, response: { 200: Dashboard } },
    handler: ({ actor, params }) => readDashboard(context, actor, params.event_id),
  });

  app.put('/api/admin/events/:event_id/lump-sums', {
    config: { permission: 'event.edit' },
    schema: {
      operationId: 'setLumpSums',
      params: EventId,
      body: LumpSums,
      response: { 200: HeadCount },
    },
    handler: ({ actor, params, body }) => setLumpSums(context, actor, params.event_id, body),
  });

  app.get('/api/admin/events/:event_id/summary', {
    config: { permission: 'event.view' },
    schema: { operationId: 'getSummary', params: EventId, response: { 200: Summary } },
    handler: async ({ actor, params }) => {
      const event = await requireEvent(context.db, actor, 'event.view', params.event_id);
      return summarise(context.db, event.id);
    },
  });
};
