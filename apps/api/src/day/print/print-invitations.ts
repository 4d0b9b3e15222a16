import { setImmediate } from 'node:timers/promises';
import { type Actor, links, notFound, Refusal } from '@dawat/domain';
import { type Addressee, renderCards, renderLabels } from '@dawat/render';
import { recordAudit } from '../../core/audit.ts';
import { inTransaction } from '../../core/context.ts';
import { listExportedGuests } from '../../guests/exports/queries.ts';
import { markLinksShared } from '../../guests/invitations.ts';
import { eventView } from '../../pages/event-view.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { tellNamesakesApart } from './namesakes.ts';
import { drawPng, type PrintContext, startPrintJob } from './print-job.ts';
import type { PrintRequest } from './schemas.ts';

/** Cards or labels with personal links, which from now on count as shared. */
export async function printInvitations(
  context: PrintContext,
  actor: Actor,
  eventId: string,
  { layout, guest_ids }: PrintRequest,
): Promise<string> {
  const { job, guests } = await inTransaction(context, { events: [eventId] }, async (tx) => {
    // Undoing an import spares guests whose links are out, so the two must not overlap.
    const event = await requireEvent(tx.db, actor, 'guest.export', eventId);
    if (event.called_off_at) {
      throw new Refusal(
        'conflict',
        'event_called_off',
        'This event is called off, so it has no cards.',
      );
    }
    const guests = await listExportedGuests(tx.db, { event_id: eventId }, guest_ids);
    if (guests.length === 0) throw notFound('guest');
    await markLinksShared(tx.db, guests, tx.clock.now());
    const details = { layout, guests: guests.length };
    await recordAudit(tx, actor, { action: 'guest.printed', eventId, details });
    return { guests, job: await startPrintJob(tx, event) };
  });

  // Among all the guests, since a namesake's card may be printed on another day.
  const namesakes = tellNamesakesApart(await listExportedGuests(context.db, { event_id: eventId }));
  // A guest who is invited after the deadline has their own, which their page gives.
  const { rsvp_deadline: deadline } = job.shown;
  const rsvpDeadline = deadline && deadline > context.clock.now() ? deadline : null;
  const addressees = guests.map(
    (guest): Addressee => ({
      event: {
        ...eventView(job.shown, guest.preferred_locale, guest.invitation_type),
        rsvpDeadline,
      },
      name: guest.name,
      seats: guest.max_party_size,
      postalAddress: guest.postal_address,
      link: links.invitation(context.publicUrl, guest.token),
      namesake: namesakes.get(guest.id),
    }),
  );
  if (layout === 'labels') return gather(renderLabels(job, addressees));
  return gather(await renderCards(job, addressees, drawPng));
}

/** Drawing 1,500 codes takes seconds, for which guests' pages must not wait. */
async function gather(sheets: Iterable<string>): Promise<string> {
  let page = '';
  for (const sheet of sheets) page += await setImmediate(sheet);
  return page;
}
