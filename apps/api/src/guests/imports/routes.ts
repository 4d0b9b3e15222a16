import { asHeavyWork } from '../../core/heavy-work.ts';
import type { Routes } from '../../core/http/api.ts';
import { EventId } from '../../core/schemas.ts';
import { importGuests, previewImport } from './import-guests.ts';
import { ImportForm, ImportQuery, ImportReport } from './schemas.ts';
import { acceptUploads, readUpload } from './upload.ts';

export const importRoutes: Routes = async (app, context) => {
  await acceptUploads(app);

  app.post('/api/admin/events/:event_id/guest-imports', {
    config: { permission: 'guest.import' },
    preValidation: readUpload,
    schema: {
      operationId: 'importGuests',
      consumes: ['multipart/form-data'],
      params: EventId,
      querystring: ImportQuery,
      body: ImportForm,
      response: { 200: ImportReport },
    },
    handler: ({ actor, params, query, body }) =>
      asHeavyWork('sheet', () =>
        (query.preview ? previewImport : importGuests)(context, actor, params.event_id, body),
      ),
  });

  app.post('/api/admin/guest-imports', {
    config: { permission: 'guest.import' },
    preValidation: readUpload,
    schema: {
      operationId: 'importHouseholds',
      consumes: ['multipart/form-data'],
      querystring: ImportQuery,
      body: ImportForm,
      response: { 200: ImportReport },
    },
    handler: ({ actor, query, body }) =>
      asHeavyWork('sheet', () =>
        (query.preview ? previewImport : importGuests)(context, actor, undefined, body),
      ),
  });
};
