import type { Routes } from '../../core/http/api.ts';
import { Page } from '../../core/paging.ts';
import { EventId, NoContent } from '../../core/schemas.ts';
import { GuestId } from '../../guests/schemas.ts';
import { listEvents, requireEvent } from '../../wedding/events/queries.ts';
import { checkIn, recordWalkIn } from './check-in.ts';
import { scanCode, searchDoorGuests } from './find-guests.ts';
import { countArrivals } from './queries.ts';
import {
  CheckedInGuest,
  CheckIn,
  Code,
  DoorCount,
  DoorEvent,
  DoorGuest,
  DoorSearch,
  Scan,
  WalkIn,
  WalkInId,
} from './schemas.ts';

export const doorRoutes: Routes = (app, context) => {
  const { db } = context;
  const config = { permission: 'guest.check_in' } as const;

  app.get('/api/admin/door-events', {
    config,
    schema: { operationId: 'listDoorEvents', response: { 200: Page(DoorEvent) } },
    handler: async ({ actor }) => {
      const items = (await listEvents(db, actor))
        .filter((event) => !event.called_off_at)
        .map(({ id, title_en, title_bn, starts_at }) => ({
          id,
          title_en,
          title_bn,
          starts_at: starts_at.toISOString(),
        }));
      return { total: items.length, items };
    },
  });

  app.get('/api/admin/events/:event_id/door/count', {
    config,
    schema: { operationId: 'getDoorCount', params: EventId, response: { 200: DoorCount } },
    handler: async ({ actor, params }) => {
      const event = await requireEvent(db, actor, 'guest.check_in', params.event_id);
      return countArrivals(db, event.id);
    },
  });

  app.get('/api/admin/events/:event_id/door/guests', {
    config,
    schema: {
      operationId: 'findDoorGuests',
      params: EventId,
      querystring: DoorSearch,
      response: { 200: Page(DoorGuest) },
    },
    handler: ({ actor, params, query }) => searchDoorGuests(db, actor, params.event_id, query.q),
  });

  // A POST, to keep the guest's link out of URLs.
  app.post('/api/admin/events/:event_id/door/scan', {
    config,
    schema: { operationId: 'scanCode', params: EventId, body: Code, response: { 200: Scan } },
    handler: ({ actor, params, body }) => scanCode(db, actor, params.event_id, body.code),
  });

  app.post('/api/admin/guests/:guest_id/check-in', {
    config,
    schema: {
      operationId: 'checkIn',
      params: GuestId,
      body: CheckIn,
      response: { 200: CheckedInGuest },
    },
    handler: ({ actor, params, body }) => checkIn(context, actor, params.guest_id, body),
  });

  app.put('/api/admin/events/:event_id/walk-ins/:walk_in_id', {
    config,
    schema: {
      operationId: 'recordWalkIn',
      params: WalkInId,
      body: WalkIn,
      response: { 204: NoContent },
    },
    handler: ({ actor, params, body }) => recordWalkIn(context, actor, params, body.arrived),
  });

  app.delete('/api/admin/events/:event_id/walk-ins/:walk_in_id', {
    config,
    schema: { operationId: 'undoWalkIn', params: WalkInId, response: { 204: NoContent } },
    handler: ({ actor, params }) => recordWalkIn(context, actor, params, 0),
  });
};
