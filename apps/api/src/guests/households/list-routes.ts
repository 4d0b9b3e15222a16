import { Type } from 'typebox';
import type { Routes } from '../../core/http/api.ts';
import { EventId, Id, Strict } from '../../core/schemas.ts';
import { ChangedGuests } from '../selection.ts';
import { DoublesQuery, listDoubles } from './doubles.ts';
import { InvitedOn, putHouseholdsOnList } from './put-on-list.ts';
import { Household, HouseholdFilters } from './schemas.ts';
import {
  changeHouseholds,
  findGuestsOfHouseholds,
  HouseholdSelection,
  HouseholdSelectionChanges,
  listHouseholdIds,
} from './selection.ts';
import { readTotals, Totals } from './totals.ts';

const { changed, unchanged, missing } = ChangedGuests.properties;

/** What concerns many households at once. */
export const householdListRoutes: Routes = (app, context) => {
  const { db } = context;

  app.get('/api/admin/household-totals', {
    config: { permission: 'guest.view' },
    schema: { operationId: 'getHouseholdTotals', response: { 200: Totals } },
    handler: ({ actor }) => readTotals(db, actor),
  });

  app.get('/api/admin/household-ids', {
    config: { permission: 'guest.view' },
    schema: {
      operationId: 'listHouseholdIds',
      querystring: HouseholdFilters,
      response: { 200: Strict({ household_ids: Type.Array(Id) }) },
    },
    handler: async ({ actor, query }) => ({
      household_ids: await listHouseholdIds(db, actor, { ...query, now: context.clock.now() }),
    }),
  });

  app.get('/api/admin/household-doubles', {
    config: { permission: 'guest.edit' },
    schema: {
      operationId: 'listDoubles',
      querystring: DoublesQuery,
      response: { 200: Strict({ items: Type.Array(Household) }) },
    },
    handler: async ({ actor, query }) => ({ items: await listDoubles(db, actor, query) }),
  });

  app.post('/api/admin/household-changes', {
    config: { permission: 'guest.edit' },
    schema: {
      operationId: 'changeHouseholds',
      body: HouseholdSelectionChanges,
      response: { 200: Strict({ changed, unchanged, missing }) },
    },
    handler: ({ actor, body }) => changeHouseholds(context, actor, body),
  });

  app.post('/api/admin/events/:event_id/households', {
    config: { permission: 'guest.edit' },
    schema: {
      operationId: 'putHouseholdsOnList',
      params: EventId,
      body: HouseholdSelection,
      response: { 200: InvitedOn },
    },
    handler: ({ actor, params, body }) =>
      putHouseholdsOnList(context, actor, params.event_id, body.household_ids),
  });

  // It changes nothing, but a selection is too long for an address.
  app.post('/api/admin/events/:event_id/guest-ids', {
    config: { permission: 'guest.view' },
    schema: {
      operationId: 'findGuestsOfHouseholds',
      params: EventId,
      body: HouseholdSelection,
      response: { 200: Strict({ guest_ids: Type.Array(Id) }) },
    },
    handler: async ({ actor, params, body }) => ({
      guest_ids: await findGuestsOfHouseholds(db, actor, params.event_id, body.household_ids),
    }),
  });
};
