// The small pages that are not invitations: a few words on the theme's paper.
import { DICTIONARY, LOCALES } from '@dawat/domain';
import { coupleLine } from '../couple.ts';
import { css } from '../css.ts';
import { type Content, html } from '../html.ts';
import type { FontUrls } from '../themes/fonts.ts';
import { THEMES } from '../themes/index.ts';
import { documentEnd, documentStart, type Head } from './document.ts';
import { languageSwitch } from './sections/language-switch.ts';
import { phoneLink } from './sections/phone-link.ts';
import type { CancellationView, Trouble, UnsubscribeView } from './views.ts';

const styles = css`
  .paper { margin-top: 12vh; }
  .lead { margin-bottom: 10px; }
  form { margin-top: 22px; }
  section:lang(bn) { font-size: 1.125rem; line-height: 1.65; word-spacing: .08em; }
`;

export function renderCancellationPage(view: CancellationView, fontUrls: FontUrls): string {
  const { event, state } = view;
  const { cancellation: words, rsvp } = DICTIONARY[event.locale].pages;
  return eventNote(view, words[state], fontUrls, [
    state === 'asking' &&
      html`<form method="post" action="${view.formAction}">
        <button class="primary">${words.confirm}</button></form>`,
    html`<p><a class="phone" href="${view.invitationPath}">${words.back}</a></p>`,
    event.contactPhone &&
      html`${THEMES[event.theme].divider}<p class="small">${rsvp.call} ${phoneLink(event.contactPhone)}</p>`,
  ]);
}

export function renderUnsubscribePage(view: UnsubscribeView, fontUrls: FontUrls): string {
  const { event, state, wedding, events } = view;
  const words = DICTIONARY[event.locale].pages.unsubscribe;
  const button = ({ formAction }: typeof wedding, label: string, isPrimary = false): Content =>
    html`<form method="post" action="${formAction}">
      <button${isPrimary && html` class="primary"`}>${label}</button></form>`;
  if (state === 'allStopped' || state === 'complained')
    return eventNote(view, words[state], fontUrls, button(wedding, words.undo));
  if (event.title) {
    return eventNote(view, words[state], fontUrls, [
      events.map((own) => button(own, own.isStopped ? words.undo : words.stop, !own.isStopped)),
      button(wedding, words.stopAll),
    ]);
  }
  return eventNote(view, words.wedding[state], fontUrls, [
    button(wedding, words.stopAll, true),
    events.map((one) => button(one, (one.isStopped ? words.undoOne : words.stopOne)(one.title))),
  ]);
}

/** In every language at once, since nothing is known of the reader. */
export function renderTroublePage(trouble: Trouble, fontUrls: FontUrls): string {
  const theme = THEMES.crimson;
  const title = DICTIONARY.en.pages.trouble[trouble].heading;
  const sections = LOCALES.map((locale, index) => {
    const { heading, text } = DICTIONARY[locale].pages.trouble[trouble];
    return html`${index > 0 && theme.divider}<section lang="${locale}">
      <h1 class="lead">${heading}</h1><p>${text}</p></section>`;
  });
  return note({ locale: 'en', title, theme, fontUrls }, null, sections);
}

/** Names the couple too: a guest may be invited to several Walimas in one winter. */
function eventNote(
  { event, path }: Pick<UnsubscribeView, 'event' | 'path'>,
  { heading, text }: { heading: string; text: string },
  fontUrls: FontUrls,
  actions: Content,
): string {
  const { locale } = event;
  const theme = THEMES[event.theme];
  return note(
    { locale, title: heading, theme, fontUrls },
    languageSwitch(locale, path),
    html`${event.title && html`<p class="label">${event.title}</p>`}<p>${coupleLine(event)}</p>
      ${theme.divider}<h1 class="lead">${heading}</h1>
      <p>${text}</p>${actions}`,
  );
}

function note(head: Omit<Head, 'styles'>, top: Content, content: Content): string {
  const start = documentStart({ ...head, styles });
  return html`${start}${top}<main class="paper">${content}</main>${documentEnd}`.markup;
}
