import type { Routes } from '../../core/http/api.ts';
import { Page } from '../../core/paging.ts';
import { NoContent } from '../../core/schemas.ts';
import { listGuestMessages, markMessages } from './guest-messages.ts';
import { readHome } from './read-home.ts';
import { GuestMessage, GuestMessageQuery, Home, ReadMarks } from './schemas.ts';

export const homeRoutes: Routes = (app, context) => {
  app.get('/api/admin/home', {
    config: { permission: 'event.view' },
    schema: { operationId: 'getHome', response: { 200: Home } },
    handler: ({ actor }) => readHome(context, actor),
  });

  app.get('/api/admin/guest-messages', {
    config: { permission: 'guest.view' },
    schema: {
      operationId: 'listGuestMessages',
      querystring: GuestMessageQuery,
      response: { 200: Page(GuestMessage) },
    },
    handler: ({ actor, query }) => listGuestMessages(context.db, actor, query),
  });

  app.post('/api/admin/read-marks', {
    config: { permission: 'guest.view' },
    schema: { operationId: 'markMessages', body: ReadMarks, response: { 204: NoContent } },
    handler: ({ actor, body }) => markMessages(context, actor, body),
  });
};
