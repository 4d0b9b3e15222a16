import { type Actor, type ExportFormat, toWallTime } from '@dawat/domain';
import { GUEST_COLUMNS, writeSheet } from '@dawat/guest-files';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { rehearsalOf } from '../../wedding/events/rehearsal.ts';
import { requireWedding } from '../../wedding/queries.ts';
import { listQuestions } from '../../wedding/questions/queries.ts';
import { markLinksShared } from '../invitations.ts';
import { exportColumns } from './columns.ts';
import { listExportedGuests } from './queries.ts';
import type { ExportRequest } from './schemas.ts';

export interface Download {
  /** ASCII, and without its extension. */
  name: string;
  format: ExportFormat;
  bytes: Buffer;
}

export async function exportGuests(
  context: Context,
  actor: Actor,
  eventId: string,
  { format = 'xlsx', links = false, guest_ids, ...filters }: ExportRequest,
): Promise<Download> {
  const { publicUrl, clock } = context;
  // Undoing an import spares guests whose links are out, so the two must not overlap.
  const locks = links ? { events: [eventId] } : {};
  const { event, questions, guests } = await inTransaction(context, locks, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'guest.export', eventId);
    const matching = { ...filters, event_id: eventId, now: clock.now() };
    const guests = await listExportedGuests(tx.db, matching, guest_ids);
    if (links) await markLinksShared(tx.db, guests, clock.now());
    await recordAudit(tx, actor, {
      action: 'guest.exported',
      eventId,
      details: { format, guests: guests.length, links },
    });
    return { event, guests, questions: await listQuestions(tx.db, eventId) };
  });

  const timeZone = event.time_zone ?? (await requireWedding(context.db)).time_zone;
  const rehearsal = rehearsalOf(context, event);
  const columns = exportColumns(questions, timeZone, links ? { publicUrl, rehearsal } : undefined);
  const today = toWallTime(clock.now(), timeZone).slice(0, 10);
  const stamp = links && rehearsal ? '-rehearsal' : '';
  return {
    name: `${event.slug}-guests-${today}${stamp}`,
    format,
    bytes: await writeSheet(format, columns, guests),
  };
}

/** Headings alone: an example row that was left in would become a guest. */
export async function writeTemplate(format: ExportFormat = 'xlsx'): Promise<Download> {
  return { name: 'guest-list', format, bytes: await writeSheet(format, GUEST_COLUMNS, []) };
}
