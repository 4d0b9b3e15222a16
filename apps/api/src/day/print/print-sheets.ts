import { type Actor, DOOR_PHONE_DIGITS, links } from '@dawat/domain';
import {
  type Figure,
  qrCode,
  renderCatererSheet,
  renderDoorList,
  renderPoster,
} from '@dawat/render';
import { listExportedGuests } from '../../guests/exports/queries.ts';
import { eventView } from '../../pages/event-view.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { rehearsalOf } from '../../wedding/events/rehearsal.ts';
import { countHeads } from '../dashboard/head-count.ts';
import type { HeadCount } from '../dashboard/schemas.ts';
import { drawPng, type PrintContext, startPrintJob } from './print-job.ts';
import type { CodeFormat } from './schemas.ts';

export async function printDoorList(
  context: PrintContext,
  actor: Actor,
  eventId: string,
): Promise<string> {
  const event = await requireEvent(context.db, actor, 'guest.view', eventId);
  const guests = await listExportedGuests(context.db, { event_id: eventId });
  const rows = guests.map((guest) => ({
    name: guest.name,
    knownAs: guest.known_as,
    phoneEnding: guest.phone?.slice(-DOOR_PHONE_DIGITS) ?? null,
    status: guest.status,
    seats: guest.max_party_size,
    partySize: guest.party_size,
  }));
  return renderDoorList(await startPrintJob(context, event), rows, context.clock.now());
}

export async function printCatererSheet(
  context: PrintContext,
  actor: Actor,
  eventId: string,
): Promise<string> {
  const event = await requireEvent(context.db, actor, 'guest.view', eventId);
  const count = await countHeads(context.db, eventId);
  const { total, adults, children, ages_not_given, lump_sums, questions } = count;
  const view = {
    total,
    parts: [
      {
        label: ages_not_given > 0 ? `Adults (${ages_not_given} with no age given)` : 'Adults',
        count: adults,
      },
      { label: 'Children', count: children },
      ...lump_sums.map(({ name, heads }) => ({ label: name, count: heads })),
    ],
    questions: questions.map((each) => ({ label: each.label_en, figures: peopleByAnswer(each) })),
  };
  return renderCatererSheet(await startPrintJob(context, event), view, context.clock.now());
}

function peopleByAnswer({
  kind,
  choices,
  answered,
  unanswered,
}: HeadCount['questions'][number]): Figure[] {
  const given =
    kind === 'text'
      ? [{ label: 'Wrote an answer', count: answered.people }]
      : choices.map(({ label_en, people }) => ({ label: label_en, count: people }));
  return [...given, { label: 'Did not say', count: unanswered.people }];
}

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
