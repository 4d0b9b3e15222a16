import { randomUUID } from 'node:crypto';
import {
  type Actor,
  defaultMessage,
  eventEntry,
  formatPhone,
  type HandPurpose,
  householdMessage,
  type Locale,
  lastTimeToFollowUp,
  links,
  type Message,
  type Pane,
  type Template,
} from '@dawat/domain';
import { linksToSend } from '@dawat/worker';
import { type Context, inTransaction } from '../../core/context.ts';
import { guestInReach } from '../../core/reach.ts';
import { findGuests } from '../../guests/queries.ts';
import { listEvents, requireEvent } from '../../wedding/events/queries.ts';
import { rehearsalOf } from '../../wedding/events/rehearsal.ts';
import { requireWedding } from '../../wedding/queries.ts';
import type { Wedding } from '../../wedding/schemas.ts';
import { holdNextGuests } from './holds.ts';
import { inShare, isDue, obstacleTo } from './lists.ts';
import { findLastMark, findVersions } from './queries.ts';
import type { OtherEvent, Turn, TurnRequest } from './schemas.ts';

const TEMPLATE_FOR: Record<HandPurpose, Template> = {
  invitation: 'invitation',
  chase: 'nudge',
  change: 'change',
};

/** Each further tick doubles the links that a guest needs. */
const MOST_OFFERED = 6;

/** Holds the actor's next guests, and gives all that the desk shows of them. */
export function takeTurn(
  context: Context,
  actor: Actor,
  eventId: string,
  request: TurnRequest,
): Promise<Turn> {
  return inTransaction(context, { named: 'desk' }, async (tx) => {
    const { db, publicUrl } = tx;
    const { purpose } = request;
    const event = await requireEvent(db, actor, 'guest.invite', eventId);
    const wedding = await requireWedding(db);
    const { guestIds, left, is_back_on } = await holdNextGuests(tx, actor, event, request);
    const versions = await findVersions(db, guestIds);
    const guests = await findGuests(db, guestIds);
    const invitees = purpose === 'invitation' ? guests : [];
    const others = await offerOtherEvents(tx, actor, wedding, event.starts_at, invitees);
    const choices = await linkEveryChoice(tx, actor, guestIds, others);

    // The form has closed, so the guest is asked to answer the relative instead.
    const isLate = purpose === 'chase' && tx.clock.now() >= lastTimeToFollowUp(event);
    const wording = isLate ? 'lateFollowUp' : TEMPLATE_FOR[purpose];
    return {
      obstacle: obstacleTo(event, purpose),
      rehearsal: rehearsalOf(tx, event),
      left,
      guests: guests.map((guest) => ({
        ...guest,
        version: versions.get(guest.id) ?? '',
        handover_id: randomUUID(),
        formatted_phone: guest.phone && formatPhone(guest.phone),
        invitation_url: links.invitation(publicUrl, guest.token),
        paragraph: eventEntry({ wedding, event }, guest.preferred_locale, { withPhone: true }),
        other_ceremonies: others.get(guest.id) ?? [],
        links: choices.filter(({ guestId }) => guestId === guest.id),
      })),
      messages: everyPane((pane) =>
        defaultMessage({ wedding, event, thinkItOff: [is_back_on] }, pane, wording),
      ),
      household_messages: everyPane((pane) => householdMessage(wedding, pane, wording)),
      last_handover: await findLastMark(db, actor, event.id, purpose),
    };
  });
}

function everyPane(word: (pane: Pane) => Message): Turn['messages'] {
  const panesIn = (locale: Locale): Turn['messages'][Locale] => ({
    single: word({ locale, type: 'single' }),
    family: word({ locale, type: 'family' }),
  });
  return { en: panesIn('en'), bn: panesIn('bn') };
}

/** By guest, in order of date: the other events that their message may invite them to. */
async function offerOtherEvents(
  { db, clock }: Context,
  actor: Actor,
  wedding: Wedding,
  startsAt: Date,
  guests: { id: string; household_id: string; preferred_locale: Locale }[],
): Promise<Map<string, OtherEvent[]>> {
  const offers = new Map(guests.map(({ id }) => [id, [] as OtherEvent[]]));
  if (guests.length === 0) return offers;

  for (const event of await listEvents(db, actor)) {
    const due = await db
      .selectFrom('guest')
      .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
      .select(['guest.id', 'guest.household_id'])
      .where(
        'guest.household_id',
        'in',
        guests.map(({ household_id }) => household_id),
      )
      .where('guest.id', 'not in', [...offers.keys()])
      .where('guest.event_id', '=', event.id)
      .where(inShare(actor))
      .where(isDue(event, 'invitation', clock.now()))
      .execute();
    if (due.length === 0) continue;
    const versions = await findVersions(
      db,
      due.map(({ id }) => id),
    );
    for (const from of guests) {
      const other = due.find(({ household_id }) => household_id === from.household_id);
      const offered = offers.get(from.id) ?? [];
      if (!other || offered.length === MOST_OFFERED) continue;
      offered.push({
        guest_id: other.id,
        version: versions.get(other.id) ?? '',
        title_en: event.title_en,
        title_bn: event.title_bn,
        paragraph: eventEntry({ wedding, event }, from.preferred_locale, { withPhone: true }),
        is_earlier: event.starts_at < startsAt,
      });
    }
  }
  return offers;
}

/** Made ahead, so that events can be ticked and the message sent with no signal. */
async function linkEveryChoice(
  { db, publicUrl }: Context,
  actor: Actor,
  guestIds: string[],
  offers: Map<string, OtherEvent[]>,
): Promise<{ guestId: string; ticked: string[]; url: string }[]> {
  const choices = guestIds.flatMap((guestId) =>
    subsetsOf((offers.get(guestId) ?? []).map(({ guest_id }) => guest_id)).map((ticked) => ({
      guestId,
      ticked,
    })),
  );
  const messages = choices.map(({ guestId, ticked }) => [guestId, ...ticked]);
  const made = await linksToSend(db, messages, guestInReach(actor));
  return choices.flatMap((choice, at) => {
    const link = made[at];
    return link ? [{ ...choice, url: links.invitation(publicUrl, link.token) }] : [];
  });
}

/** Each keeps the order of the ids. */
function subsetsOf([first, ...rest]: string[]): string[][] {
  return first ? subsetsOf(rest).flatMap((set) => [set, [first, ...set]]) : [[]];
}
