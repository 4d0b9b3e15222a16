import { Type } from 'typebox';
import type { Routes } from '../../core/http/api.ts';
import { EventId, Id, Strict } from '../../core/schemas.ts';
import { listImports, undoImport } from '../../upkeep/undo-import/undo-import.ts';
import { importGuests, previewImport } from './import-guests.ts';
import { ImportForm, ImportQuery, ImportReport, RecentImport, UndoReport } from './schemas.ts';
import { acceptUploads, readUpload } from './upload.ts';

export const importRoutes: Routes = async (app, context) => {
  await acceptUploads(app);

  app.post(
    '/api/admin/events/:event_id/guest-imports',
    {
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
    },
    ({ actor, params, query, body }) =>
      (query.preview ? previewImport : importGuests)(context, actor, params.event_id, body),
  );

  app.get(
    '/api/admin/events/:event_id/guest-imports',
    {
      config: { permission: 'guest.import' },
      schema: {
        operationId: 'listImports',
        params: EventId,
        response: { 200: Strict({ items: Type.Array(RecentImport) }) },
      },
    },
    async ({ actor, params }) => ({ items: await listImports(context.db, actor, params.event_id) }),
  );

  app.delete(
    '/api/admin/guest-imports/:import_id',
    {
      config: { permission: 'guest.delete' },
      schema: {
        operationId: 'undoImport',
        params: Strict({ import_id: Id }),
        response: { 200: UndoReport },
      },
    },
    ({ actor, params }) => undoImport(context, actor, params.import_id),
  );
};
