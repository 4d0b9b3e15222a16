import type { Routes } from '../http/api.ts';
import { Page } from '../http/schemas.ts';
import { listSuppressedGuests } from './queries.ts';
import { SuppressedGuest, SuppressionQuery } from './schemas.ts';

export const suppressionRoutes: Routes = (app, { db }) => {
  app.get(
    '/api/admin/suppressed-guests',
    {
      config: { permission: 'guest.view' },
      schema: {
        operationId: 'listSuppressedGuests',
        querystring: SuppressionQuery,
        response: { 200: Page(SuppressedGuest) },
      },
    },
    ({ actor, query }) => listSuppressedGuests(db, actor, query),
  );
};
