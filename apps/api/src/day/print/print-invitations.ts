import { setImmediate } from 'node:timers/promises';
import type { Row } from '@dawat/db';
import { type Actor, mainEvent, notFound, Refusal } from '@dawat/domain';
import { type Addressee, type Invited, renderCards, renderLabels } from '@dawat/render';
import { recordAudit, soleId } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { distinctIds, indexBy } from '../../core/lists.ts';
import { type ExportedGuest, listExportedGuests } from '../../guests/exports/queries.ts';
import { refuseMixingWithSample } from '../../guests/households/seats.ts';
import { shareLinks } from '../../guests/households/share-links.ts';
import { eventView } from '../../pages/event-view.ts';
import { weddingView } from '../../pages/shells.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { requireShownEvent, type ShownEvent } from '../../wedding/shown-event.ts';
import { tellNamesakesApart } from './namesakes.ts';
import { drawPng, type PrintContext, startPrintJob } from './print-job.ts';
import type { HouseholdPrintRequest, PrintRequest } from './schemas.ts';

type Listed = ExportedGuest & { shown: ShownEvent };
type Several<Item> = [Item, ...Item[]];

/** A card or a label for each household, with its one link, which from now on counts as shared. */
export async function printInvitations(
  context: PrintContext,
  actor: Actor,
  typedEventIds: string[],
  request: PrintRequest | HouseholdPrintRequest,
): Promise<string> {
  const { layout } = request;
  const eventIds = distinctIds(typedEventIds);
  // Undoing an import spares guests whose links are out, so the two must not overlap.
  const { job, addressees } = await inTransaction(context, { events: eventIds }, async (tx) => {
    const events = await requirePrintable(tx, actor, eventIds);
    const listed: Listed[] = [];
    for (const { id, slug } of events) {
      const shown = await requireShownEvent(tx.db, slug);
      for (const guest of await listExportedGuests(tx.db, { event_id: id }))
        listed.push({ ...guest, shown });
    }
    const households = selectHouseholds(listed, request);
    if (households.length === 0) throw nobodyToPrint(request);
    for (const [eventId, guests] of indexBy(households.flat(), ({ shown }) => [shown.event_id]))
      await recordAudit(tx, actor, {
        action: 'guest.printed',
        eventId,
        subjectId: soleId(guests),
        details: { layout, guests: guests.length },
      });

    const links = await shareLinks(tx, actor, households);
    // Among all the guests, since a namesake's card may be printed on another day.
    const namesakes = tellNamesakesApart(listed);
    const addressees = households.flatMap((guests, at): Addressee[] => {
      const link = links[at]?.url;
      const namesake = namesakes.get(guests[0].household_id);
      return link ? [{ ...address(guests, request, tx.clock.now()), link, namesake }] : [];
    });
    const job = await startPrintJob(tx, mainEvent(events) ?? events[0]);
    const theme = ('theme' in request && request.theme) || job.event.theme;
    const title = events.map(({ title_en }) => title_en).join(', ');
    return { addressees, job: { ...job, event: { ...job.event, theme, title } } };
  });
  if (layout === 'labels') return gather(renderLabels(job, addressees));
  return gather(await renderCards(job, addressees, drawPng));
}

/** In order of time. */
async function requirePrintable(
  tx: Context,
  actor: Actor,
  eventIds: string[],
): Promise<Several<Row<'event'>>> {
  const events: Row<'event'>[] = [];
  for (const id of eventIds) events.push(await requireEvent(tx.db, actor, 'guest.export', id));
  const off = events.find(({ called_off_at }) => called_off_at);
  if (off)
    throw new Refusal(
      'conflict',
      'event_called_off',
      `${off.title_en} is called off, so it has no cards.`,
    );
  await refuseMixingWithSample(tx, eventIds, 'event_ids');
  return events.sort((a, b) => a.starts_at.getTime() - b.starts_at.getTime()) as Several<
    Row<'event'>
  >;
}

/** Each as its guests. Those with several events come first, since their cards take a whole sheet. */
function selectHouseholds(
  listed: Listed[],
  request: PrintRequest | HouseholdPrintRequest,
): Several<Listed>[] {
  const ids = new Set(
    distinctIds('guest_ids' in request ? request.guest_ids : request.household_ids),
  );
  const key = 'guest_ids' in request ? 'id' : 'household_id';
  const selected = indexBy(listed, (guest) => (ids.has(guest[key]) ? [guest.household_id] : []));
  return ([...selected.values()] as Several<Listed>[]).sort(
    (a, b) =>
      Number(b.length > 1) - Number(a.length > 1) || a[0].name.localeCompare(b[0].name, 'en'),
  );
}

function nobodyToPrint(request: PrintRequest | HouseholdPrintRequest): Refusal {
  if ('guest_ids' in request) return notFound('guest');
  return new Refusal(
    'conflict',
    'not_on_list',
    'None of these households is on the list of those events.',
  );
}

function address(
  guests: Several<Listed>,
  { mention_seats }: Pick<PrintRequest, 'mention_seats'>,
  now: Date,
): Omit<Addressee, 'link'> {
  const [{ name, postal_address, preferred_locale: locale }] = guests;
  const events = guests.map(({ shown, invitation_type, max_party_size }): Invited => {
    // A guest who is invited after the deadline has their own, which their page gives.
    const rsvpDeadline =
      shown.rsvp_deadline && shown.rsvp_deadline > now ? shown.rsvp_deadline : null;
    const event = { ...eventView(shown, locale, invitation_type), rsvpDeadline };
    return { event, seats: mention_seats ? max_party_size : null };
  }) as Several<Invited>;
  const all = guests.map(({ shown, invitation_type }) => ({ event: shown, invitation_type }));
  const { cover, greeting } = weddingView(all as Several<(typeof all)[number]>, locale);
  return {
    name,
    postalAddress: postal_address,
    events,
    event: events.length > 1 ? { ...cover, greeting } : cover,
  };
}

/** Drawing 1,500 codes takes seconds, for which guests' pages must not wait. */
async function gather(sheets: Iterable<string>): Promise<string> {
  let page = '';
  for (const sheet of sheets) page += await setImmediate(sheet);
  return page;
}
