import type { Locale } from '@dawat/domain';
import { coupleLine } from '../couple.ts';
import { css } from '../css.ts';
import { type Content, type Html, html } from '../html.ts';
import { linkPreviewTags, ownUrlTag } from '../link-preview/tags.ts';
import type { FontUrls } from '../themes/fonts.ts';
import { THEMES } from '../themes/index.ts';
import { bodyStart, documentEnd, openHead } from './document.ts';
import type { Page } from './page.ts';
import { addressee, addresseeStyles } from './sections/addressee.ts';
import { calendarLink } from './sections/calendar-link.ts';
import { cancelLink } from './sections/cancel-link.ts';
import { card, cardStyles } from './sections/card.ts';
import { details } from './sections/details.ts';
import { doorCode } from './sections/door-code.ts';
import { hostBlock, hostBlockStyles } from './sections/host-block.ts';
import { languageSwitch } from './sections/language-switch.ts';
import { notice, noticeStyles } from './sections/notice.ts';
import { openedScript } from './sections/opened-script.ts';
import { otherEvents } from './sections/other-events.ts';
import { type PublicView, publicRsvp } from './sections/public-rsvp.ts';
import { type RsvpNotes, rsvp, rsvpNotes, rsvpStyles } from './sections/rsvp.ts';
import { rsvpFormStyles } from './sections/rsvp-form.ts';
import { rsvpQuestionStyles } from './sections/rsvp-questions.ts';
import { whenAndWhere } from './sections/when-and-where.ts';
import type { EventView, GuestView } from './views.ts';

/** An invitation with gaps for the guest's name, answer and links. It holds nothing personal. */
export interface Shell {
  locale: Locale;
  publicUrl: string;
  head: Html;
  beforeRsvp: Html;
  afterRsvp: Html;
  afterLinks: Html;
  isCalledOff: boolean;
  rsvpNotes: RsvpNotes;
}

// On a wide screen the card stays in view, with its paper beside it.
const layoutStyles = css`
  @media screen and (min-width: 960px) {
    body { max-width: 1040px; padding: 0 30px 70px; }
    .spread { display: flex; align-items: flex-start; justify-content: space-between; }
    .spread > * { width: 48.5%; }
    .spread .card { position: sticky; top: 24px; min-height: 720px; }
    .spread .paper { min-height: 720px; padding: 60px 54px; }
  }
`;

const styles = [
  addresseeStyles,
  noticeStyles,
  cardStyles,
  rsvpStyles,
  rsvpFormStyles,
  rsvpQuestionStyles,
  hostBlockStyles,
  layoutStyles,
];

/** Nearly all of the work of a page, so worth keeping for as long as the event is unchanged. */
export function renderShell(event: EventView, fontUrls: FontUrls, publicUrl: string): Shell {
  const { locale } = event;
  const theme = THEMES[event.theme];
  const title = `${event.title} · ${coupleLine(event)}`;
  const hosts = hostBlock(event);
  return {
    locale,
    publicUrl,
    head: html`${openHead({ locale, title, theme, fontUrls, styles })}${linkPreviewTags(event, title, publicUrl)}`,
    beforeRsvp: html`<main>
      ${notice(event)}<div class="spread">
        ${card(event, theme)}<div class="paper">
          ${!event.isCalledOff && [html`<p class="prose">${event.greeting}</p>`, theme.divider]}${whenAndWhere(event)}${theme.divider}`,
    afterRsvp: html`${details(event)}`,
    afterLinks: html`${hosts && [theme.divider, hosts]}</div></div></main>${documentEnd}`,
    isCalledOff: event.isCalledOff,
    rsvpNotes: rsvpNotes(event),
  };
}

export function renderPersonalPage(shell: Shell, guest: GuestView): Page {
  const { locale } = shell;
  return fill(
    shell,
    guest.path,
    [languageSwitch(locale, guest.path), addressee(locale, guest.name)],
    [
      rsvp(locale, guest, shell.rsvpNotes),
      guest.cancelPath && cancelLink(locale, guest.cancelPath),
      guest.status === 'accepted' && !shell.isCalledOff && doorCode(locale, guest.path),
      guest.openedPath && openedScript(guest.openedPath),
    ],
    guest.otherEvents && otherEvents(locale, guest.otherEvents),
  );
}

export function renderPublicPage(shell: Shell, view: PublicView): Page {
  const { locale } = shell;
  return fill(
    shell,
    view.path,
    languageSwitch(locale, view.path),
    publicRsvp(locale, view, shell.rsvpNotes),
  );
}

function fill(
  { publicUrl, head, beforeRsvp, afterRsvp, afterLinks, locale, isCalledOff }: Shell,
  path: string,
  top: Content,
  answer: Content,
  furtherLinks?: Content,
): Page {
  return [
    head,
    html`${ownUrlTag(publicUrl + path)}${bodyStart}${top}`.markup,
    beforeRsvp,
    html`${answer}`.markup,
    afterRsvp,
    html`${calendarLink(locale, path, isCalledOff)}${furtherLinks}`.markup,
    afterLinks,
  ];
}
