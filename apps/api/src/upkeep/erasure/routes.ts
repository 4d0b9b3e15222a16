import type { Routes } from '../../core/http/api.ts';
import { eraseGuestData, previewErasure } from './erase.ts';
import { Erased, ErasurePreview, ErasureRequest } from './schemas.ts';

export const erasureRoutes: Routes = (app, context) => {
  app.get(
    '/api/admin/erasure',
    {
      config: { permission: 'guest.erase_all' },
      schema: { operationId: 'previewErasure', response: { 200: ErasurePreview } },
    },
    ({ actor }) => previewErasure(context, actor),
  );

  app.post(
    '/api/admin/erasure',
    {
      config: { permission: 'guest.erase_all' },
      schema: { operationId: 'eraseGuestData', body: ErasureRequest, response: { 200: Erased } },
    },
    ({ actor, body }) => eraseGuestData(context, actor, body.confirmation),
  );
};
