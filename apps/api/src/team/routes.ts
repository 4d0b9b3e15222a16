import { Type } from 'typebox';
import type { Routes } from '../core/http/api.ts';
import { NoContent, Strict } from '../core/schemas.ts';
import { readJoinLink, spendJoinLink } from './join.ts';
import { listRelatives } from './relatives.ts';
import {
  AddedTeammate,
  Joining,
  JoinLink,
  JoinOffer,
  JoinToken,
  NewTeammate,
  Relative,
  Teammate,
  TeammateChanges,
  TeammateId,
} from './schemas.ts';
import { keepDeviceKnown } from './sign-in/devices.ts';
import { Session } from './sign-in/schemas.ts';
import { describeSession, setSessionCookie } from './sign-in/sessions.ts';
import { addTeammate, endAccess, listTeam, reissueLink, updateTeammate } from './teammates.ts';

export const teamRoutes: Routes = (app, context) => {
  const config = { permission: 'team.manage' } as const;

  app.get('/api/admin/team', {
    config,
    schema: { operationId: 'listTeam', response: { 200: Strict({ items: Type.Array(Teammate) }) } },
    handler: ({ actor }) => listTeam(context, actor),
  });

  app.post('/api/admin/team', {
    config,
    schema: { operationId: 'addMember', body: NewTeammate, response: { 201: AddedTeammate } },
    handler: ({ actor, body }) => addTeammate(context, actor, body),
  });

  app.patch('/api/admin/team/:member_id', {
    config,
    schema: {
      operationId: 'updateMember',
      params: TeammateId,
      body: TeammateChanges,
      response: { 200: Teammate },
    },
    handler: ({ actor, params, body }) => updateTeammate(context, actor, params.member_id, body),
  });

  app.post('/api/admin/team/:member_id/link', {
    config,
    schema: { operationId: 'reissueLink', params: TeammateId, response: { 201: JoinLink } },
    handler: ({ actor, params }) => reissueLink(context, actor, params.member_id),
  });

  app.delete('/api/admin/team/:member_id/access', {
    config,
    schema: { operationId: 'endAccess', params: TeammateId, response: { 204: NoContent } },
    handler: ({ actor, params }) => endAccess(context, actor, params.member_id),
  });

  app.get('/api/admin/relatives', {
    config: { permission: 'guest.edit' },
    schema: {
      operationId: 'listRelatives',
      response: { 200: Strict({ items: Type.Array(Relative) }) },
    },
    handler: ({ actor }) => listRelatives(context.db, actor),
  });

  // A POST, to keep the token out of the URL.
  app.post('/api/join/preview', {
    config: { permission: 'anyone' },
    schema: { operationId: 'previewJoin', body: JoinToken, response: { 200: JoinOffer } },
    handler: ({ body }) => readJoinLink(context, body.token),
  });

  app.post('/api/join', {
    config: { permission: 'anyone' },
    schema: { operationId: 'join', body: Joining, response: { 201: Session } },
    handler: async ({ body }, reply) => {
      const { adminUserId, sessionToken } = await spendJoinLink(context, body);
      setSessionCookie(reply, context, sessionToken);
      await keepDeviceKnown(reply, context, adminUserId);
      return describeSession(context, adminUserId);
    },
  });
};
