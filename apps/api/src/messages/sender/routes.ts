import type { Routes } from '../../core/http/api.ts';
import { settleOldLinks } from './old-links.ts';
import { Sender } from './schemas.ts';
import { getSender, resumeSender } from './standing.ts';

export const senderRoutes: Routes = (app, context) => {
  app.get('/api/admin/sender', {
    config: { permission: 'mail.view' },
    schema: { operationId: 'getSender', response: { 200: Sender } },
    handler: ({ actor }) => getSender(context, actor),
  });

  app.delete('/api/admin/sender/pause', {
    config: { permission: 'mail.send' },
    schema: { operationId: 'resumeSender', response: { 200: Sender } },
    handler: ({ actor }) => resumeSender(context, actor),
  });

  app.delete('/api/admin/sender/old-links', {
    config: { permission: 'install.check' },
    schema: { operationId: 'settleOldLinks', response: { 200: Sender } },
    handler: ({ actor }) => settleOldLinks(context, actor).then(() => getSender(context, actor)),
  });
};
