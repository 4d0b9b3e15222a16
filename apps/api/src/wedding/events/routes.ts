import type { Routes } from '../../core/http/api.ts';
import { Page } from '../../core/paging.ts';
import { EventId } from '../../core/schemas.ts';
import { listEvents, requireEvent } from './queries.ts';
import { createEvent, presentEvent, setCalledOff, updateEvent } from './save-event.ts';
import { ChangeOptions, Event, EventChanges, NewEvent } from './schemas.ts';

export const eventRoutes: Routes = (app, context) => {
  const { db } = context;

  app.get('/api/admin/events', {
    config: { permission: 'event.view' },
    schema: { operationId: 'listEvents', response: { 200: Page(Event) } },
    handler: async ({ actor }) => {
      const events = await listEvents(db, actor);
      return { total: events.length, items: events.map((event) => presentEvent(context, event)) };
    },
  });

  app.post('/api/admin/events', {
    config: { permission: 'event.create' },
    schema: { operationId: 'createEvent', body: NewEvent, response: { 201: Event } },
    handler: ({ actor, body }) => createEvent(context, actor, body),
  });

  app.get('/api/admin/events/:event_id', {
    config: { permission: 'event.view' },
    schema: { operationId: 'getEvent', params: EventId, response: { 200: Event } },
    handler: async ({ actor, params }) =>
      presentEvent(context, await requireEvent(db, actor, 'event.view', params.event_id)),
  });

  app.patch('/api/admin/events/:event_id', {
    config: { permission: 'event.edit' },
    schema: {
      operationId: 'updateEvent',
      params: EventId,
      querystring: ChangeOptions,
      body: EventChanges,
      response: { 200: Event },
    },
    handler: ({ actor, params, body, query }) =>
      updateEvent(context, actor, params.event_id, body, query),
  });

  app.post('/api/admin/events/:event_id/call-off', {
    config: { permission: 'event.edit' },
    schema: { operationId: 'callOffEvent', params: EventId, response: { 200: Event } },
    handler: ({ actor, params }) => setCalledOff(context, actor, params.event_id, true),
  });

  app.delete('/api/admin/events/:event_id/call-off', {
    config: { permission: 'event.edit' },
    schema: { operationId: 'reinstateEvent', params: EventId, response: { 200: Event } },
    handler: ({ actor, params }) => setCalledOff(context, actor, params.event_id, false),
  });
};
