import { type Actor, links } from '@dawat/domain';
import { qrCode, renderPoster } from '@dawat/render';
import { eventView } from '../../pages/event-view.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { rehearsalOf } from '../../wedding/events/rehearsal.ts';
import { drawPng, type PrintContext, startPrintJob } from './print-job.ts';
import type { CodeFormat } from './schemas.ts';

const PNG_PIXELS = 2_000;

export async function printPoster(
  context: PrintContext,
  actor: Actor,
  eventId: string,
): Promise<string> {
  const event = await requireEvent(context.db, actor, 'event.view', eventId);
  const job = await startPrintJob(context, event);
  const link = links.event(context.publicUrl, event.slug);
  return renderPoster(job, eventView(job.shown, 'bn', 'family'), link);
}

/** The bare code, for a print shop's own design. Only its name can say that it is a rehearsal. */
export async function drawPublicCode(
  context: PrintContext,
  actor: Actor,
  eventId: string,
  format: CodeFormat,
): Promise<{ name: string; bytes: Buffer }> {
  const event = await requireEvent(context.db, actor, 'event.view', eventId);
  const link = links.event(context.publicUrl, event.slug);
  const svg = qrCode(link, link).markup;
  return {
    name: `${event.slug}-qr${rehearsalOf(context, event) ? '-rehearsal' : ''}.${format}`,
    bytes: format === 'svg' ? Buffer.from(svg) : await drawPng(svg, PNG_PIXELS),
  };
}
