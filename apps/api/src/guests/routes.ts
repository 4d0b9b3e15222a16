import { Type } from 'typebox';
import type { Routes } from '../core/http/api.ts';
import { Page } from '../core/paging.ts';
import { EventId, Id, Strict, Text } from '../core/schemas.ts';
import { changeGuests } from './change-guests.ts';
import { listOtherEvents, OtherEvents } from './households/other-events.ts';
import { GuestsToInviteOn, InvitedOn, inviteOn } from './households/put-on-list.ts';
import { listGuestIds, listGuests, listTags } from './list-guests.ts';
import { addGuest, getGuest, updateGuest } from './save-guest.ts';
import {
  Guest,
  GuestChanges,
  GuestFilters,
  GuestId,
  GuestQuery,
  ListedGuest,
  NewGuest,
} from './schemas.ts';
import { ChangedGuests, SelectionChanges } from './selection.ts';

export const guestRoutes: Routes = (app, context) => {
  const { db } = context;

  app.get('/api/admin/guests', {
    config: { permission: 'guest.look_up' },
    schema: {
      operationId: 'listGuests',
      querystring: GuestQuery,
      response: { 200: Page(ListedGuest) },
    },
    handler: ({ actor, query }) => listGuests(db, actor, { ...query, now: context.clock.now() }),
  });

  app.get('/api/admin/events/:event_id/guest-ids', {
    config: { permission: 'guest.view' },
    schema: {
      operationId: 'listGuestIds',
      params: EventId,
      querystring: GuestFilters,
      response: { 200: Strict({ guest_ids: Type.Array(Id) }) },
    },
    handler: async ({ actor, params, query }) => ({
      guest_ids: await listGuestIds(db, actor, params.event_id, {
        ...query,
        now: context.clock.now(),
      }),
    }),
  });

  app.get('/api/admin/guest-tags', {
    config: { permission: 'guest.view' },
    schema: {
      operationId: 'listGuestTags',
      querystring: Strict({ event_id: Type.Optional(Id) }),
      response: { 200: Strict({ tags: Type.Array(Text) }) },
    },
    handler: async ({ actor, query }) => ({ tags: await listTags(db, actor, query.event_id) }),
  });

  app.post('/api/admin/events/:event_id/guests', {
    config: { permission: 'guest.edit' },
    schema: { operationId: 'addGuest', params: EventId, body: NewGuest, response: { 201: Guest } },
    handler: ({ actor, params, body }) => addGuest(context, actor, params.event_id, body),
  });

  app.get('/api/admin/guests/:guest_id', {
    config: { permission: 'guest.look_up' },
    schema: { operationId: 'getGuest', params: GuestId, response: { 200: Guest } },
    handler: ({ actor, params }) => getGuest(context, actor, params.guest_id),
  });

  app.patch('/api/admin/guests/:guest_id', {
    config: { permission: 'guest.correct' },
    schema: {
      operationId: 'updateGuest',
      params: GuestId,
      body: GuestChanges,
      response: { 200: Guest },
    },
    handler: ({ actor, params, body }) => updateGuest(context, actor, params.guest_id, body),
  });

  app.get('/api/admin/guests/:guest_id/other-ceremonies', {
    config: { permission: 'guest.look_up' },
    schema: { operationId: 'listOtherCeremonies', params: GuestId, response: { 200: OtherEvents } },
    handler: async ({ actor, params }) => ({
      items: await listOtherEvents(context.db, actor, params.guest_id),
    }),
  });

  app.post('/api/admin/events/:event_id/linked-guests', {
    config: { permission: 'guest.edit' },
    schema: {
      operationId: 'inviteOn',
      params: EventId,
      body: GuestsToInviteOn,
      response: { 200: InvitedOn },
    },
    handler: ({ actor, params, body }) => inviteOn(context, actor, params.event_id, body.guest_ids),
  });

  app.post('/api/admin/events/:event_id/guest-changes', {
    config: { permission: 'guest.edit' },
    schema: {
      operationId: 'changeGuests',
      params: EventId,
      body: SelectionChanges,
      response: { 200: ChangedGuests },
    },
    handler: ({ actor, params, body }) => changeGuests(context, actor, params.event_id, body),
  });
};
