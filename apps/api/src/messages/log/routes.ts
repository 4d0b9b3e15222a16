import type { Routes } from '../../core/http/api.ts';
import { Page } from '../../core/paging.ts';
import { listMessages } from './messages.ts';
import { getOutboxMail, listOutbox } from './outbox.ts';
import {
  ListedOutboxMail,
  LoggedMessage,
  MessageQuery,
  OutboxMail,
  OutboxMailId,
  OutboxQuery,
  SuppressedGuest,
  SuppressionQuery,
} from './schemas.ts';
import { listSuppressedGuests } from './suppressions.ts';

export const logRoutes: Routes = (app, context) => {
  const { db } = context;

  app.get('/api/admin/messages', {
    config: { permission: 'mail.view' },
    schema: {
      operationId: 'listMessages',
      querystring: MessageQuery,
      response: { 200: Page(LoggedMessage) },
    },
    handler: ({ actor, query }) => listMessages(context, actor, query),
  });

  app.get('/api/admin/outbox', {
    config: { permission: 'outbox.view' },
    schema: {
      operationId: 'listOutbox',
      querystring: OutboxQuery,
      response: { 200: Page(ListedOutboxMail) },
    },
    handler: ({ actor, query }) => listOutbox(db, actor, query),
  });

  app.get('/api/admin/outbox/:mail_id', {
    config: { permission: 'outbox.view' },
    schema: { operationId: 'getOutboxMail', params: OutboxMailId, response: { 200: OutboxMail } },
    handler: ({ actor, params }) => getOutboxMail(db, actor, params.mail_id),
  });

  app.get('/api/admin/suppressed-guests', {
    config: { permission: 'guest.view' },
    schema: {
      operationId: 'listSuppressedGuests',
      querystring: SuppressionQuery,
      response: { 200: Page(SuppressedGuest) },
    },
    handler: ({ actor, query }) => listSuppressedGuests(db, actor, query),
  });
};
