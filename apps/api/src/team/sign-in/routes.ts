import { Type } from 'typebox';
import type { Routes } from '../../core/http/api.ts';
import { NoContent, Strict } from '../../core/schemas.ts';
import { networkOf } from '../../core/throttle.ts';
import { changePassword } from './change-password.ts';
import { keepDeviceKnown, readDeviceTokens } from './devices.ts';
import { claimInstall, hasOwner, requireSetupToken } from './first-run.ts';
import { credentialFields, Session } from './schemas.ts';
import {
  clearSessionCookie,
  describeSession,
  endSession,
  readSessionCookie,
  setSessionCookie,
  signOutOtherDevices,
  startSession,
} from './sessions.ts';
import { signIn, visitorOf } from './sign-in.ts';

export const signInRoutes: Routes = (app, context) => {
  app.post('/api/session', {
    config: { permission: 'anyone' },
    schema: { operationId: 'signIn', body: Strict(credentialFields), response: { 200: Session } },
    handler: async (request, reply) => {
      const { adminUserId, token } = await signIn(
        context,
        request.body,
        visitorOf(request, context),
      );
      setSessionCookie(reply, context, token);
      await keepDeviceKnown(reply, context, adminUserId);
      return describeSession(context, adminUserId);
    },
  });

  app.get('/api/session', {
    config: { permission: 'signed_in' },
    schema: { operationId: 'getSession', response: { 200: Session } },
    handler: ({ actor }) => describeSession(context, actor.id),
  });

  app.delete('/api/session', {
    config: { permission: 'anyone' },
    schema: { operationId: 'signOut', response: { 204: NoContent } },
    handler: async (request, reply) => {
      await endSession(context, readSessionCookie(request, context) ?? '');
      clearSessionCookie(reply, context);
      await keepDeviceKnown(reply, context);
    },
  });

  app.put('/api/account/password', {
    config: { permission: 'signed_in' },
    schema: { operationId: 'changePassword', body: PasswordChange, response: { 204: NoContent } },
    handler: async (request) => {
      const sessionToken = readSessionCookie(request, context) ?? '';
      const deviceTokens = readDeviceTokens(request, context);
      await changePassword(context, request.actor, { sessionToken, deviceTokens }, request.body);
    },
  });

  app.delete('/api/account/other-sessions', {
    config: { permission: 'signed_in' },
    schema: { operationId: 'signOutOtherDevices', response: { 204: NoContent } },
    handler: (request) =>
      signOutOtherDevices(context, request.actor, readSessionCookie(request, context) ?? ''),
  });

  app.get('/api/setup', {
    config: { permission: 'anyone' },
    schema: { operationId: 'getSetup', response: { 200: Setup } },
    handler: async () => {
      const has_owner = await hasOwner(context.db);
      return { has_owner, needs_code: !has_owner && Boolean(context.setupCode) };
    },
  });

  app.post('/api/setup/check', {
    config: { permission: 'anyone' },
    schema: {
      operationId: 'checkSetupToken',
      body: Strict({ token: SetupToken }),
      response: { 204: NoContent },
    },
    handler: (request) => requireSetupToken(context, request.body.token, networkOf(request)),
  });

  app.post('/api/setup', {
    config: { permission: 'anyone' },
    schema: {
      operationId: 'createOwner',
      body: Strict({ token: SetupToken, ...credentialFields }),
      response: { 201: Session },
    },
    handler: async (request, reply) => {
      const ownerId = await claimInstall(context, request.body, networkOf(request));
      setSessionCookie(reply, context, await startSession(context, ownerId));
      return describeSession(context, ownerId);
    },
  });
};

const Setup = Strict({
  has_owner: Type.Boolean(),
  needs_code: Type.Boolean({ description: 'The set-up code claims it, and no link was printed.' }),
});

const SetupToken = Type.String({
  maxLength: 1_000,
  description: 'The set-up code, or what follows the # in the set-up link.',
});

const PasswordChange = Strict({
  current_password: credentialFields.password,
  new_password: credentialFields.password,
});
