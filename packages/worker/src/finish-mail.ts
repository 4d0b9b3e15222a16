import {
  type Couple,
  coupleOf,
  type Locale,
  links,
  mainEvent,
  type Themed,
  themeOf,
} from '@dawat/domain';
import { type MailView, renderMail } from '@dawat/render';

export interface MailEvent extends Themed {
  slug: string;
  is_called_off: boolean;
}

export interface MailDraft extends Pick<MailView, 'guestName' | 'invitationUrl' | 'unsubscribe'> {
  publicUrl: string;
  wedding: Couple;
  /** Those that the mail is about, in order of time. The picture is of one of them, and no other. */
  events: MailEvent[];
  locale: Locale;
  /** Both with their placeholders filled. */
  subject: string;
  body: string;
}

export interface FinishedMail {
  subject: string;
  text: string;
  html: string;
}

/** A mail as the guest gets it. Previews call this too, so what is on screen is what goes out. */
export function finishMail({
  publicUrl,
  wedding,
  events,
  body,
  ...draft
}: MailDraft): FinishedMail {
  const { locale, subject } = draft;
  // The card of an event that is called off would still invite.
  const shown = mainEvent(events.filter(({ is_called_off }) => !is_called_off));
  const themed = shown ?? events[0];
  if (!themed) throw new Error('A mail is about no event.');
  return {
    subject,
    ...renderMail({
      ...draft,
      theme: themeOf(themed),
      text: body,
      couple: coupleOf(wedding, locale),
      pictureUrl: shown ? links.mailPicture(publicUrl, shown.slug, locale) : null,
    }),
  };
}
