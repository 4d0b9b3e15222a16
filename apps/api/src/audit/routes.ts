import type { Routes } from '../http/api.ts';
import { Page } from '../http/schemas.ts';
import { listAudit } from './queries.ts';
import { AuditItem, AuditQuery } from './schemas.ts';

export const auditRoutes: Routes = (app, { db }) => {
  app.get(
    '/api/admin/audit',
    {
      config: { permission: 'audit.view' },
      schema: {
        operationId: 'listAudit',
        querystring: AuditQuery,
        response: { 200: Page(AuditItem) },
      },
    },
    ({ actor, query }) => listAudit(db, actor, query),
  );
};
