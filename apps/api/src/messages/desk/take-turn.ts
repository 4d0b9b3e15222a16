import { randomUUID } from 'node:crypto';
import {
  type Actor,
  defaultMessage,
  formatPhone,
  type HandPurpose,
  type Locale,
  lastTimeToNudge,
  links,
  type Template,
} from '@dawat/domain';
import { type Context, inTransaction } from '../../core/context.ts';
import { findGuests } from '../../guests/queries.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { rehearsalOf } from '../../wedding/events/rehearsal.ts';
import { requireWedding } from '../../wedding/queries.ts';
import { holdNextGuests } from './holds.ts';
import { obstacleTo } from './lists.ts';
import { offerOtherCeremonies } from './other-events.ts';
import { findLastHandover, findVersions } from './queries.ts';
import type { Turn, TurnRequest } from './schemas.ts';

const TEMPLATE_FOR: Record<HandPurpose, Template> = {
  invitation: 'invitation',
  chase: 'nudge',
  change: 'change',
};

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
    const { guestIds, left } = await holdNextGuests(tx, actor, event, request);
    const versions = await findVersions(db, guestIds);
    const guests = await findGuests(db, guestIds);
    const invitees = purpose === 'invitation' ? guests : [];
    const others = await offerOtherCeremonies(tx, actor, wedding, invitees);

    // The form has closed, so the guest is asked to answer the relative instead.
    const isLate = purpose === 'chase' && tx.clock.now() >= lastTimeToNudge(event);
    const wording = isLate ? 'lateNudge' : TEMPLATE_FOR[purpose];
    const panesIn = (locale: Locale): Turn['messages'][Locale] => ({
      single: defaultMessage({ wedding, event }, { locale, type: 'single' }, wording),
      family: defaultMessage({ wedding, event }, { locale, type: 'family' }, wording),
    });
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
        other_ceremonies: others.get(guest.id) ?? [],
      })),
      messages: { en: panesIn('en'), bn: panesIn('bn') },
      last_handover: await findLastHandover(db, actor, event.id, purpose),
    };
  });
}
