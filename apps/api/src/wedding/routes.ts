import { notFound } from '@dawat/domain';
import type { Routes } from '../core/http/api.ts';
import { findWedding } from './queries.ts';
import { saveWedding } from './save-wedding.ts';
import { Wedding, WeddingInput } from './schemas.ts';

export const weddingRoutes: Routes = (app, context) => {
  app.get('/api/admin/wedding', {
    config: { permission: 'wedding.view' },
    schema: { operationId: 'getWedding', response: { 200: Wedding } },
    handler: async () => (await findWedding(context.db)) ?? Promise.reject(notFound('wedding')),
  });

  app.put('/api/admin/wedding', {
    config: { permission: 'wedding.edit' },
    schema: { operationId: 'saveWedding', body: WeddingInput, response: { 200: Wedding } },
    handler: ({ actor, body }) => saveWedding(context, actor, body),
  });
};
