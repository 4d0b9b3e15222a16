import {
  answerDeadline,
  cancellationState,
  inLocale,
  type Locale,
  links,
  takesAnswers,
} from '@dawat/domain';
import { type Page, type RsvpRefusal, renderPersonalPage } from '@dawat/render';
import type { Invitation } from '../answers/invitation.ts';
import { type PageContext, withLanguage } from './page.ts';

export function personalPage(
  { shellOf, clock }: PageContext,
  invitation: Invitation,
  chosen: Locale | undefined,
  refusal: RsvpRefusal | null = null,
): Page {
  const locale = chosen ?? invitation.preferred_locale;
  const deadline = answerDeadline(invitation, invitation.invited_at);
  return renderPersonalPage(shellOf(invitation, locale, invitation.invitation_type), {
    name: invitation.name,
    seats: invitation.max_party_size,
    status: invitation.status,
    partySize: invitation.party_size,
    message: invitation.message,
    questions: invitation.questions,
    answers: invitation.answers,
    canAnswer: takesAnswers(invitation, clock.now(), invitation.invited_at),
    laterDeadline: deadline > answerDeadline(invitation) ? deadline : undefined,
    cancelPath:
      cancellationState(invitation, clock.now()) === 'asking'
        ? withLanguage(links.cancellation('', invitation.page_token), chosen)
        : undefined,
    openedPath: invitation.opened_at ? undefined : links.opened('', invitation.page_token),
    path: links.invitation('', invitation.page_token),
    formAction: withLanguage(links.rsvp('', invitation.page_token), chosen),
    refusal,
    otherEvents: invitation.linked_events?.map((other) => ({
      title: inLocale(locale, other.title_en, other.title_bn),
      startsAt: new Date(other.starts_at),
      timeZone: other.time_zone ?? invitation.wedding_time_zone,
      path: withLanguage(links.invitation('', other.page_token), chosen),
    })),
  });
}
