import type { Routes } from '../http/api.ts';
import { networkOf } from '../http/network.ts';
import { NoContent, Strict } from '../http/schemas.ts';
import { clearSessionCookie, readSessionCookie, setSessionCookie } from './cookie.ts';
import { describeSession } from './describe.ts';
import { credentialFields, Session } from './schemas.ts';
import { endSession } from './sessions.ts';
import { signIn } from './sign-in.ts';

export const sessionRoutes: Routes = (app, context) => {
  app.post(
    '/api/session',
    {
      config: { permission: 'anyone' },
      schema: { operationId: 'signIn', body: Strict(credentialFields), response: { 200: Session } },
    },
    async (request, reply) => {
      const { adminUserId, token } = await signIn(context, request.body, networkOf(request));
      setSessionCookie(reply, context, token);
      return describeSession(context, adminUserId);
    },
  );

  app.get(
    '/api/session',
    {
      config: { permission: 'signed_in' },
      schema: { operationId: 'getSession', response: { 200: Session } },
    },
    ({ actor }) => describeSession(context, actor.id),
  );

  app.delete(
    '/api/session',
    {
      config: { permission: 'anyone' },
      schema: { operationId: 'signOut', response: { 204: NoContent } },
    },
    async (request, reply) => {
      await endSession(context, readSessionCookie(request, context) ?? '');
      clearSessionCookie(reply, context);
      return reply.code(204).send(null);
    },
  );
};
