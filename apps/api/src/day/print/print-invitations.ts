import { setImmediate } from 'node:timers/promises';
import {
  type Actor,
  DOOR_PHONE_DIGITS,
  formatPhone,
  links,
  notFound,
  Refusal,
} from '@dawat/domain';
import { type Addressee, type Namesake, renderCards, renderLabels } from '@dawat/render';
import { recordAudit } from '../../core/audit.ts';
import { inTransaction } from '../../core/context.ts';
import { type ExportedGuest, listExportedGuests } from '../../guests/exports/queries.ts';
import { markLinksShared } from '../../guests/invitations.ts';
import { withLinks } from '../../guests/links.ts';
import { eventView } from '../../pages/event-view.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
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
    const listed = await listExportedGuests(tx.db, { event_id: eventId }, guest_ids);
    const guests = await withLinks(tx.db, actor, listed);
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
      link: links.invitation(context.publicUrl, guest.link.token),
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

/** By id, how to tell apart those of an event's guests who share a name. */
function tellNamesakesApart(guests: ExportedGuest[]): Map<string, Namesake> {
  const byName = new Map<string, ExportedGuest[]>();
  for (const guest of guests) {
    const name = guest.name.toLowerCase().replace(/[\s.,\p{Cf}-]/gu, '');
    byName.set(name, [...(byName.get(name) ?? []), guest]);
  }
  const groups = [...byName.values()].filter((group) => group.length > 1);
  return new Map(groups.flatMap((group) => group.map((guest) => [guest.id, tell(guest, group)])));
}

function tell(guest: ExportedGuest, group: ExportedGuest[]): Namesake {
  const { id, known_as, phone, email, postal_address, tags } = guest;
  const ending = phone?.slice(-DOOR_PHONE_DIGITS);
  const isOwn = ending && group.filter((each) => each.phone?.endsWith(ending)).length === 1;
  const clues = [known_as, phone && formatPhone(phone), email, postal_address, ...tags];
  return {
    mark: isOwn ? `…${ending}` : `#${id.slice(0, 6)}`,
    clues: clues.filter((clue) => clue !== null),
  };
}
