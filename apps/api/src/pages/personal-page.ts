import {
  answerDeadline,
  cancellationState,
  type Locale,
  links,
  messageOf,
  takesAnswers,
} from '@dawat/domain';
import { type GuestView, type Page, type RsvpRefusal, renderPersonalPage } from '@dawat/render';
import { stampOf } from '../answers/stamp.ts';
import type { OpenLink, ShownGuest } from './open-link.ts';
import { type PageContext, withLanguage } from './page.ts';

export function personalPage(
  { shellOf, clock }: PageContext,
  { token, lead, guests }: OpenLink,
  chosen: Locale | undefined,
  refusal?: RsvpRefusal,
): Page {
  const now = clock.now();

  function guestView({ event, seats, members, rsvp, invited_at }: ShownGuest): GuestView {
    const deadline = answerDeadline(event, invited_at);
    const slug = guests.length > 1 || lead.position > 0 ? event.slug : undefined;
    return {
      eventId: event.event_id,
      seats,
      members,
      rsvp,
      stamp: stampOf(rsvp),
      questions: event.questions,
      canAnswer: takesAnswers(event, now, invited_at),
      laterDeadline: deadline > answerDeadline(event) ? deadline : undefined,
      cancelPath:
        cancellationState(event, rsvp.status, now) === 'asking'
          ? withLanguage(links.cancellation('', token, slug), chosen)
          : undefined,
    };
  }

  return renderPersonalPage(shellOf(guests, chosen ?? lead.preferred_locale), {
    name: lead.name,
    message: messageOf(guests),
    guests: guests.map(guestView),
    openedPath: guests.every(({ is_opened }) => is_opened) ? undefined : links.opened('', token),
    path: links.invitation('', token),
    formAction: withLanguage(links.rsvp('', token), chosen),
    refusal,
  });
}
