import { Type } from 'typebox';
import type { Routes } from '../../core/http/api.ts';
import { EventId, NoContent, Strict } from '../../core/schemas.ts';
import { GuestId } from '../../guests/schemas.ts';
import { skipGuest } from './holds.ts';
import { listDeskEvents } from './lists.ts';
import { markSentByHand, shareLink, undoMark } from './marks.ts';
import { DeskEvent, DeskQuery, MarkId, SentByHand, Skip, Turn, TurnRequest } from './schemas.ts';
import { takeTurn } from './take-turn.ts';

export const deskRoutes: Routes = (app, context) => {
  const config = { permission: 'guest.invite' } as const;

  app.get('/api/admin/desk', {
    config,
    schema: {
      operationId: 'listDeskEvents',
      querystring: DeskQuery,
      response: { 200: Strict({ items: Type.Array(DeskEvent) }) },
    },
    handler: async ({ actor, query }) => ({
      items: await listDeskEvents(context, actor, query.share),
    }),
  });

  app.post('/api/admin/events/:event_id/desk-turn', {
    config,
    schema: {
      operationId: 'takeDeskTurn',
      params: EventId,
      body: TurnRequest,
      response: { 200: Turn },
    },
    handler: ({ actor, params, body }) => takeTurn(context, actor, params.event_id, body),
  });

  app.put('/api/admin/handovers/:handover_id', {
    config,
    schema: {
      operationId: 'recordHandover',
      params: MarkId,
      body: SentByHand,
      response: { 204: NoContent },
    },
    handler: ({ actor, params, body }) => markSentByHand(context, actor, params.handover_id, body),
  });

  app.delete('/api/admin/handovers/:handover_id', {
    config,
    schema: { operationId: 'undoHandover', params: MarkId, response: { 204: NoContent } },
    handler: ({ actor, params }) => undoMark(context, actor, params.handover_id),
  });

  app.put('/api/admin/guests/:guest_id/desk-skip', {
    config,
    schema: {
      operationId: 'skipAtDesk',
      params: GuestId,
      body: Skip,
      response: { 204: NoContent },
    },
    handler: ({ actor, params, body }) => skipGuest(context, actor, params.guest_id, body.purpose),
  });

  app.put('/api/admin/guests/:guest_id/shared-link', {
    config,
    schema: { operationId: 'shareLink', params: GuestId, response: { 204: NoContent } },
    handler: ({ actor, params }) => shareLink(context, actor, params.guest_id),
  });
};
