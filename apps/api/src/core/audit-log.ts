import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { AuditSubject, findSubjects } from './audit-subjects.ts';
import type { Routes } from './http/api.ts';
import { Page, pagingFields, readPage } from './paging.ts';
import { inReach } from './reach.ts';
import { Id, Instant, Nullable, Optionals, Strict, Text } from './schemas.ts';

export const AuditQuery = Strict({
  ...Optionals({
    event_id: Id,
    actor_id: Id,
    subject_id: Id,
    action: Type.String({
      pattern: '^[a-z_.]{1,60}$',
      description: 'An action such as `guest.updated`, or its first word.',
    }),
  }),
  ...pagingFields,
});
export type AuditQuery = Static<typeof AuditQuery>;

export const AuditItem = Strict({
  id: Id,
  at: Instant,
  action: Text,
  actor_id: Nullable(Id),
  actor_name: Nullable(Text),
  actor_email: Nullable(Text),
  event_id: Nullable(Id),
  subject_id: Nullable(Id),
  subject: Nullable(AuditSubject),
  details: Type.Object({}, { additionalProperties: true }),
});
export type AuditItem = Static<typeof AuditItem>;

export const auditRoutes: Routes = (app, { db }) => {
  app.get('/api/admin/audit', {
    config: { permission: 'audit.view' },
    schema: {
      operationId: 'listAudit',
      querystring: AuditQuery,
      response: { 200: Page(AuditItem) },
    },
    handler: ({ actor, query }) => listAudit(db, actor, query),
  });
};

export async function listAudit(
  db: Db,
  actor: Actor,
  query: AuditQuery,
): Promise<{ total: number; items: AuditItem[] }> {
  const { event_id, actor_id, subject_id, action } = query;
  let matches = db
    .selectFrom('audit_entry')
    .where(inReach(actor, 'audit_entry.event_id'))
    .where((eb) => eb.and({ event_id, actor_id, subject_id }));
  if (action) {
    matches = matches.where((eb) => eb('action', '=', action).or('action', '^@', `${action}.`));
  }

  const { total, rows } = await readPage(
    query,
    matches,
    matches
      .leftJoin('admin_user', 'admin_user.id', 'audit_entry.actor_id')
      .select(['audit_entry.id', 'at', 'action', 'actor_id', 'event_id', 'subject_id', 'details'])
      .select(['admin_user.email as actor_email', 'admin_user.name as actor_name'])
      .$narrowType<{ details: Record<string, never> }>()
      .orderBy('sequence', 'desc'),
  );
  const subjects = await findSubjects(db, actor, rows);
  const items = rows.map((row) => ({
    ...row,
    at: row.at.toISOString(),
    subject: subjects.get(row) ?? null,
  }));
  return { total, items };
}
