import type { Routes } from '../http/api.ts';
import { Page } from '../http/schemas.ts';
import { listMessages } from './queries.ts';
import { LoggedMessage, MessageQuery } from './schemas.ts';

export const messageRoutes: Routes = (app, context) => {
  app.get(
    '/api/admin/messages',
    {
      config: { permission: 'mail.view' },
      schema: {
        operationId: 'listMessages',
        querystring: MessageQuery,
        response: { 200: Page(LoggedMessage) },
      },
    },
    ({ actor, query }) => listMessages(context, actor, query),
  );
};
