import type { Routes } from '../../core/http/api.ts';
import { Page } from '../../core/paging.ts';
import { Id, Strict } from '../../core/schemas.ts';
import { listHouseholds, requireHousehold } from './queries.ts';
import { addHousehold, putOnList, updateHousehold } from './save-household.ts';
import {
  Household,
  HouseholdChanges,
  HouseholdId,
  HouseholdQuery,
  NewHousehold,
  Seats,
} from './schemas.ts';
import { EventChoice, HouseholdLink, shareHouseholdLink } from './share-links.ts';

export const householdRoutes: Routes = (app, context) => {
  const { db } = context;

  app.get('/api/admin/households', {
    config: { permission: 'guest.look_up' },
    schema: {
      operationId: 'listHouseholds',
      querystring: HouseholdQuery,
      response: { 200: Page(Household) },
    },
    handler: ({ actor, query }) =>
      listHouseholds(db, actor, { ...query, now: context.clock.now() }),
  });

  app.post('/api/admin/households', {
    config: { permission: 'guest.edit' },
    schema: { operationId: 'addHousehold', body: NewHousehold, response: { 201: Household } },
    handler: ({ actor, body }) => addHousehold(context, actor, body),
  });

  app.get('/api/admin/households/:household_id', {
    config: { permission: 'guest.look_up' },
    schema: { operationId: 'getHousehold', params: HouseholdId, response: { 200: Household } },
    handler: ({ actor, params }) =>
      requireHousehold(db, actor, 'guest.look_up', params.household_id),
  });

  app.patch('/api/admin/households/:household_id', {
    config: { permission: 'guest.correct' },
    schema: {
      operationId: 'updateHousehold',
      params: HouseholdId,
      body: HouseholdChanges,
      response: { 200: Household },
    },
    handler: ({ actor, params, body }) =>
      updateHousehold(context, actor, params.household_id, body),
  });

  app.put('/api/admin/households/:household_id/events/:event_id', {
    config: { permission: 'guest.edit' },
    schema: {
      operationId: 'putOnList',
      params: Strict({ household_id: Id, event_id: Id }),
      body: Seats,
      response: { 200: Household },
    },
    handler: ({ actor, params, body }) => putOnList(context, actor, params, body),
  });

  app.post('/api/admin/households/:household_id/link', {
    config: { permission: 'guest.export' },
    schema: {
      operationId: 'shareHouseholdLink',
      params: HouseholdId,
      body: EventChoice,
      response: { 200: HouseholdLink },
    },
    handler: ({ actor, params, body }) =>
      shareHouseholdLink(context, actor, params.household_id, body.event_ids),
  });
};
