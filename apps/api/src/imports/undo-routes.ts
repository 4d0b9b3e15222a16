import { Type } from 'typebox';
import type { Routes } from '../http/api.ts';
import { EventId, Id, Strict } from '../http/schemas.ts';
import { listImports } from './list-imports.ts';
import { undoImport } from './undo-import.ts';
import { RecentImport, UndoReport } from './undo-schemas.ts';

export const importUndoRoutes: Routes = (app, context) => {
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
