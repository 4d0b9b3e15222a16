import type { Routes } from '../http/api.ts';
import { Page } from '../http/schemas.ts';
import { getOutboxMail, listOutbox } from './queries.ts';
import { ListedOutboxMail, OutboxMail, OutboxMailId, OutboxQuery } from './schemas.ts';

export const outboxRoutes: Routes = (app, { db }) => {
  app.get(
    '/api/admin/outbox',
    {
      config: { permission: 'outbox.view' },
      schema: {
        operationId: 'listOutbox',
        querystring: OutboxQuery,
        response: { 200: Page(ListedOutboxMail) },
      },
    },
    ({ actor, query }) => listOutbox(db, actor, query),
  );

  app.get(
    '/api/admin/outbox/:mail_id',
    {
      config: { permission: 'outbox.view' },
      schema: { operationId: 'getOutboxMail', params: OutboxMailId, response: { 200: OutboxMail } },
    },
    ({ actor, params }) => getOutboxMail(db, actor, params.mail_id),
  );
};
