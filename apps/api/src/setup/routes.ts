import { Type } from 'typebox';
import type { Routes } from '../http/api.ts';
import { Strict, Text } from '../http/schemas.ts';
import { setSessionCookie } from '../session/cookie.ts';
import { describeSession } from '../session/describe.ts';
import { credentialFields, Session } from '../session/schemas.ts';
import { startSession } from '../session/sessions.ts';
import { Checklist, getChecklist } from './checklist.ts';
import { hasOwner, spendSetupLink } from './owner.ts';

export const setupRoutes: Routes = (app, context) => {
  app.get(
    '/api/setup',
    {
      config: { permission: 'anyone' },
      schema: { operationId: 'getSetup', response: { 200: Strict({ has_owner: Type.Boolean() }) } },
    },
    async () => ({ has_owner: await hasOwner(context.db) }),
  );

  app.post(
    '/api/setup',
    {
      config: { permission: 'anyone' },
      schema: {
        operationId: 'createOwner',
        body: Strict({ token: Text, ...credentialFields }),
        response: { 201: Session },
      },
    },
    async ({ body: { token, ...credentials } }, reply) => {
      const ownerId = await spendSetupLink(context, token, credentials);
      setSessionCookie(reply, context, await startSession(context, ownerId));
      return reply.code(201).send(await describeSession(context, ownerId));
    },
  );

  app.get(
    '/api/admin/checklist',
    {
      config: { permission: 'wedding.edit' },
      schema: { operationId: 'getChecklist', response: { 200: Checklist } },
    },
    () => getChecklist(context.db),
  );
};
