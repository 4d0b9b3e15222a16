import type { Routes } from '../../core/http/api.ts';
import { EventId } from '../../core/schemas.ts';
import { GuestId } from '../schemas.ts';
import { inviteOn } from './invite-on.ts';
import { listOtherCeremonies } from './other-events.ts';
import { GuestsToInviteOn, InvitedOn, OtherCeremonies } from './schemas.ts';

export const peopleRoutes: Routes = (app, context) => {
  app.get(
    '/api/admin/guests/:guest_id/other-ceremonies',
    {
      config: { permission: 'guest.look_up' },
      schema: {
        operationId: 'listOtherCeremonies',
        params: GuestId,
        response: { 200: OtherCeremonies },
      },
    },
    async ({ actor, params }) => ({
      items: await listOtherCeremonies(context.db, actor, params.guest_id),
    }),
  );

  app.post(
    '/api/admin/events/:event_id/linked-guests',
    {
      config: { permission: 'guest.edit' },
      schema: {
        operationId: 'inviteOn',
        params: EventId,
        body: GuestsToInviteOn,
        response: { 200: InvitedOn },
      },
    },
    ({ actor, params, body }) => inviteOn(context, actor, params.event_id, body.guest_ids),
  );
};
