import type { Logger } from 'pino';
import type { Routes } from '../../core/http/api.ts';
import { changeMailAccount, disconnectMailAccount } from './change-account.ts';
import { getMailAccount } from './describe-account.ts';
import { MailAccount, MailAccountChanges, MailTest, SwitchPreview } from './schemas.ts';
import { previewSwitch } from './switch-mode.ts';
import { testMailAccount } from './test-account.ts';

export const mailAccountRoutes: Routes = (app, context) => {
  const config = { permission: 'install.mail' } as const;

  app.get('/api/admin/mail-account', {
    config,
    schema: { operationId: 'getMailAccount', response: { 200: MailAccount } },
    handler: ({ actor }) => getMailAccount(context, actor),
  });

  app.put('/api/admin/mail-account', {
    config,
    schema: {
      operationId: 'changeMailAccount',
      body: MailAccountChanges,
      response: { 200: MailAccount },
    },
    handler: ({ actor, body }) => changeMailAccount(context, actor, body),
  });

  app.delete('/api/admin/mail-account', {
    config,
    schema: { operationId: 'disconnectMailAccount', response: { 200: MailAccount } },
    handler: ({ actor }) => disconnectMailAccount(context, actor),
  });

  app.get('/api/admin/mail-account/switch', {
    config,
    schema: { operationId: 'previewSwitch', response: { 200: SwitchPreview } },
    handler: ({ actor }) => previewSwitch(context, actor),
  });

  app.post('/api/admin/mail-account/test', {
    config,
    schema: { operationId: 'testMailAccount', response: { 200: MailTest } },
    handler: ({ actor, log }) => testMailAccount(context, actor, log as Logger),
  });
};
