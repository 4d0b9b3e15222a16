import type { Db } from '@dawat/db';
import { type Actor, authorize, cleanLine, notFound } from '@dawat/domain';
import { sql } from 'kysely';
import { readPage } from '../../core/paging.ts';
import { isOfLiveEvent } from '../../core/reach.ts';
import type { ListedOutboxMail, OutboxMail, OutboxQuery } from './schemas.ts';

const LISTED = ['job_id as id', 'to_name', 'to_address', 'subject', 'created_at'] as const;

/** A deleted guest's mail returns with them. */
const IS_SHOWN = sql<boolean>`(job_id in (
  select id from message_job where not ${isOfLiveEvent('message_job.event_id')}
  union all
  select job_id from message_guest join place on place.id = guest_id where deletion_id is not null
)) is false`;

export async function listOutbox(
  db: Db,
  actor: Actor,
  query: OutboxQuery,
): Promise<{ total: number; items: ListedOutboxMail[] }> {
  authorize(actor, 'outbox.view');
  const term = cleanLine(query.q ?? '');
  const matches = db
    .selectFrom('outbox_mail')
    .where(IS_SHOWN)
    .where(
      term
        ? sql<boolean>`strpos(lower(to_name || ' ' || to_address), lower(${term})) > 0`
        : sql<boolean>`true`,
    );
  const { total, rows } = await readPage(
    query,
    matches,
    matches.select(LISTED).orderBy('created_at', 'desc').orderBy('job_id'),
  );
  return {
    total,
    items: rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() })),
  };
}

export async function getOutboxMail(db: Db, actor: Actor, mailId: string): Promise<OutboxMail> {
  authorize(actor, 'outbox.view');
  const row = await db
    .selectFrom('outbox_mail')
    .where(IS_SHOWN)
    .select([...LISTED, 'text', 'html', 'calendar_filename', 'calendar_content'])
    .where('job_id', '=', mailId)
    .executeTakeFirst();
  if (!row) throw notFound('mail');
  const { calendar_filename: filename, calendar_content: content, ...mail } = row;
  return {
    ...mail,
    created_at: mail.created_at.toISOString(),
    calendar: filename && content ? { filename, content } : null,
  };
}
