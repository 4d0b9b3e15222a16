import { type Actor, DOOR_PHONE_DIGITS } from '@dawat/domain';
import { type Figure, renderCatererSheet, renderDoorList } from '@dawat/render';
import { listExportedGuests } from '../../guests/exports/queries.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { countHeads } from '../dashboard/head-count.ts';
import type { HeadCount } from '../dashboard/schemas.ts';
import { type PrintContext, startPrintJob } from './print-job.ts';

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
  const { total, confirmed, lump_sums, questions } = await countHeads(context.db, eventId);
  const view = {
    total,
    parts: [
      { label: 'Guests who are coming', count: confirmed },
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
