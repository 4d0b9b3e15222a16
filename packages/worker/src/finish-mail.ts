import { type Locale, type Themed, themeOf } from '@dawat/domain';
import { renderMail } from '@dawat/render';

export interface MailDraft {
  event: Themed;
  locale: Locale;
  /** Both with their placeholders filled. */
  subject: string;
  body: string;
  /** The one address in the body that is made clickable. */
  invitationUrl: string | null;
  unsubscribeUrl: string | null;
}

export interface FinishedMail {
  subject: string;
  text: string;
  html: string;
}

/** A mail as the guest gets it. Previews call this too, so what is on screen is what goes out. */
export function finishMail({ event, body, ...draft }: MailDraft): FinishedMail {
  return {
    subject: draft.subject,
    ...renderMail({ ...draft, theme: themeOf(event), text: body }),
  };
}
