import type { Routes } from '../../core/http/api.ts';
import { EventId } from '../../core/schemas.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { markTold } from './mark-told.ts';
import { describeAudience } from './queries.ts';
import { Audience, Marked, ToldMarks } from './schemas.ts';

export const changeRoutes: Routes = (app, context) => {
  app.get(
    '/api/admin/events/:event_id/audience',
    {
      config: { permission: 'event.view' },
      schema: { operationId: 'getAudience', params: EventId, response: { 200: Audience } },
    },
    async ({ actor, params }) => {
      const event = await requireEvent(context.db, actor, 'event.view', params.event_id);
      return describeAudience(context.db, event.id);
    },
  );

  app.post(
    '/api/admin/events/:event_id/told-marks',
    {
      config: { permission: 'guest.edit' },
      schema: {
        operationId: 'markTold',
        params: EventId,
        body: ToldMarks,
        response: { 200: Marked },
      },
    },
    ({ actor, params, body }) => markTold(context, actor, params.event_id, body),
  );
};
