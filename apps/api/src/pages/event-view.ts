import {
  CARD_LINK_PREVIEW,
  greetingFor,
  type InvitationType,
  inLocale,
  knownHosts,
  type Locale,
  themeOf,
} from '@dawat/domain';
import type { EventView } from '@dawat/render';
import type { ShownEvent } from '../wedding/shown-event.ts';
import { themePicturePath } from './link-preview/picture-view.ts';

/** Field by field, so that no column reaches a guest by accident. */
export function eventView(event: ShownEvent, locale: Locale, type: InvitationType): EventView {
  const hosts = knownHosts(event);
  const greetings = {
    ceremony: event.ceremony,
    event: event.invitation_messages,
    wedding: event.wedding_invitation_messages,
  };
  return {
    locale,
    slug: event.slug,
    ceremony: event.ceremony,
    theme: themeOf(event),
    title: inLocale(locale, event.title_en, event.title_bn),
    bride: inLocale(locale, event.bride_name, event.bride_name_bn),
    groom: inLocale(locale, event.groom_name, event.groom_name_bn),
    greeting: greetingFor(greetings, locale, type),
    startsAt: event.starts_at,
    endsAt: event.ends_at,
    rsvpDeadline: event.rsvp_deadline,
    timeZone: event.time_zone ?? event.wedding_time_zone,
    venue: inLocale(locale, event.venue, event.venue_bn),
    address: inLocale(locale, event.address, event.address_bn),
    mapUrl: event.map_url,
    dressCode: event.dress_code,
    information: event.information,
    picturePath:
      event.card?.kind === 'image'
        ? `${event.card.folder}/${CARD_LINK_PREVIEW}`
        : themePicturePath(event),
    isCalledOff: event.called_off_at !== null,
    timeChangedAt: event.time_changed_at,
    placeChangedAt: event.place_changed_at,
    card: event.card,
    hosts,
    contactPhone: event.host_contact_phone ?? hosts.phone,
  };
}
