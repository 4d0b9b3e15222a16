import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { inReach } from '../events/reach.ts';
import { readPage } from '../read-page.ts';
import type { AuditItem, AuditQuery } from './schemas.ts';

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
  return { total, items: rows.map((row) => ({ ...row, at: row.at.toISOString() })) };
}
