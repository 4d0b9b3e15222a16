import { Type } from 'typebox';
import type { Routes } from '../../../core/http/api.ts';
import { NoContent, Strict, Text } from '../../../core/schemas.ts';
import { toSignInAddress } from '../accounts.ts';
import { keepDeviceKnown } from '../devices.ts';
import { credentialFields, Session } from '../schemas.ts';
import { describeSession, setSessionCookie } from '../sessions.ts';
import { visitorOf } from '../sign-in.ts';
import { readResetLink, spendResetLink } from './links.ts';
import { admitResetRequest, canResetByMail, mailResetLink } from './mail-link.ts';

const ResetWays = Strict({
  by_mail: Type.Boolean({ description: 'A mail account is connected.' }),
  command: Type.String({ description: 'What resets a password on the server.' }),
});

export const resetRoutes: Routes = (app, context) => {
  const underWay = new Set<Promise<void>>();
  app.addHook('onClose', async () => void (await Promise.all(underWay)));

  app.get('/api/password-reset', {
    config: { permission: 'anyone' },
    schema: { operationId: 'getResetWays', response: { 200: ResetWays } },
    handler: async () => ({
      by_mail: await canResetByMail(context),
      command: `${context.command} reset-password`,
    }),
  });

  app.post('/api/password-reset', {
    config: { permission: 'anyone' },
    schema: {
      operationId: 'requestReset',
      description: 'The reply is the same whether or not anyone signs in with the address.',
      body: Strict({ email: credentialFields.email }),
      response: { 204: NoContent },
    },
    handler: async (request) => {
      const email = toSignInAddress(request.body.email);
      const admitted = await admitResetRequest(context, email, visitorOf(request, context));
      // Not awaited: the time that a mail takes would tell which addresses are known.
      const mailing = mailResetLink(context, admitted, request.log)
        .catch((err: unknown) => request.log.error({ err }, 'cannot mail a password reset'))
        .finally(() => underWay.delete(mailing));
      underWay.add(mailing);
    },
  });

  app.post('/api/password-reset/preview', {
    config: { permission: 'anyone' },
    schema: {
      operationId: 'previewReset',
      body: Strict({ token: Text }),
      response: { 200: Strict({ email: Text }) },
    },
    handler: async ({ body }) => ({ email: (await readResetLink(context, body.token)).email }),
  });

  app.post('/api/password-reset/completion', {
    config: { permission: 'anyone' },
    schema: {
      operationId: 'completeReset',
      body: Strict({ token: Text, new_password: credentialFields.password }),
      response: { 200: Session },
    },
    handler: async ({ body }, reply) => {
      const { adminUserId, sessionToken } = await spendResetLink(context, body);
      setSessionCookie(reply, context, sessionToken);
      await keepDeviceKnown(reply, context, adminUserId);
      return describeSession(context, adminUserId);
    },
  });
};
