import type { Routes } from '../core/http/api.ts';
import { Guest, GuestId } from '../guests/schemas.ts';
import { recordAnswer } from './by-relative.ts';
import { RecordedAnswer } from './schemas.ts';

export const answerRoutes: Routes = (app, context) => {
  app.put('/api/admin/guests/:guest_id/rsvp', {
    config: { permission: 'guest.invite' },
    schema: {
      operationId: 'recordAnswer',
      params: GuestId,
      body: RecordedAnswer,
      response: { 200: Guest },
    },
    handler: ({ actor, params, body }) => recordAnswer(context, actor, params.guest_id, body),
  });
};
