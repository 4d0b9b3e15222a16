import type { Routes } from '../core/http/api.ts';
import { Household, HouseholdId } from '../guests/households/schemas.ts';
import { Guest, GuestId } from '../guests/schemas.ts';
import { recordAnswer } from './by-relative.ts';
import { recordHouseholdAnswer } from './for-household.ts';
import { HouseholdAnswer, RecordedAnswer } from './schemas.ts';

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

  app.put('/api/admin/households/:household_id/rsvp', {
    config: { permission: 'guest.invite' },
    schema: {
      operationId: 'recordHouseholdAnswer',
      params: HouseholdId,
      body: HouseholdAnswer,
      response: { 200: Household },
    },
    handler: ({ actor, params, body }) =>
      recordHouseholdAnswer(context, actor, params.household_id, body),
  });
};
