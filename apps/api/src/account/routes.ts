import type { Routes } from '../http/api.ts';
import { NoContent, Strict } from '../http/schemas.ts';
import { readSessionCookie } from '../session/cookie.ts';
import { credentialFields } from '../session/schemas.ts';
import { signOutOtherDevices } from './devices.ts';
import { changePassword } from './password.ts';

const PasswordChange = Strict({
  current_password: credentialFields.password,
  new_password: credentialFields.password,
});

export const accountRoutes: Routes = (app, context) => {
  app.put(
    '/api/account/password',
    {
      config: { permission: 'signed_in' },
      schema: { operationId: 'changePassword', body: PasswordChange, response: { 204: NoContent } },
    },
    async (request, reply) => {
      const token = readSessionCookie(request, context) ?? '';
      await changePassword(context, request.actor, token, request.body);
      return reply.code(204).send(null);
    },
  );

  app.delete(
    '/api/account/other-sessions',
    {
      config: { permission: 'signed_in' },
      schema: { operationId: 'signOutOtherDevices', response: { 204: NoContent } },
    },
    async (request, reply) => {
      await signOutOtherDevices(context, request.actor, readSessionCookie(request, context) ?? '');
      return reply.code(204).send(null);
    },
  );
};
