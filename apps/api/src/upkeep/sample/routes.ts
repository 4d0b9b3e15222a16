import type { Routes } from '../../core/http/api.ts';
import { NoContent } from '../../core/schemas.ts';
import { addSampleWedding, removeSampleWedding } from './sample-wedding.ts';

export const sampleRoutes: Routes = (app, context) => {
  app.post(
    '/api/admin/sample',
    {
      config: { permission: 'wedding.edit' },
      schema: { operationId: 'addSample', response: { 204: NoContent } },
    },
    async ({ actor }, reply) => {
      await addSampleWedding(context, actor);
      return reply.code(204).send(null);
    },
  );

  app.delete(
    '/api/admin/sample',
    {
      config: { permission: 'wedding.edit' },
      schema: { operationId: 'removeSample', response: { 204: NoContent } },
    },
    async ({ actor }, reply) => {
      await removeSampleWedding(context, actor);
      return reply.code(204).send(null);
    },
  );
};
