import type { Row } from '@dawat/db';
import type { FontUrls, PrintJob } from '@dawat/render';
import type { Context } from '../../core/context.ts';
import { loadSharp } from '../../core/sharp.ts';
import { eventView } from '../../pages/event-view.ts';
import { rehearsalOf } from '../../wedding/events/rehearsal.ts';
import { requireShownEvent, type ShownEvent } from '../../wedding/shown-event.ts';

export type PrintContext = Context & { fontUrls: FontUrls };
type PrintedEvent = Pick<Row<'event'>, 'slug' | 'is_sample'>;

export async function startPrintJob(
  context: PrintContext,
  event: PrintedEvent,
): Promise<PrintJob & { shown: ShownEvent }> {
  const shown = await requireShownEvent(context.db, event.slug);
  return {
    shown,
    event: eventView(shown, 'en', 'family'),
    fontUrls: context.fontUrls,
    rehearsal: rehearsalOf(context, event),
  };
}

export async function drawPng(svg: string, width?: number): Promise<Buffer> {
  const sharp = await loadSharp();
  return sharp(Buffer.from(svg)).resize(width).png().toBuffer();
}
