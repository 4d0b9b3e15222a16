// The small pages that are not invitations: a few words on the theme's paper.
import { DICTIONARY, LOCALES } from '@dawat/domain';
import { css } from '../css.ts';
import { type Content, html } from '../html.ts';
import type { FontUrls } from '../themes/fonts.ts';
import { THEMES } from '../themes/index.ts';
import { documentEnd, documentStart, type Head } from './document.ts';
import { languageSwitch } from './sections/language-switch.ts';
import type { Trouble, UnsubscribeView } from './views.ts';

const styles = css`
  .paper { margin-top: 12vh; }
  .lead { margin-bottom: 10px; }
  form { margin-top: 22px; }
  section:lang(bn) { font-size: 1.125rem; line-height: 1.65; word-spacing: .08em; }
`;

export function renderUnsubscribePage(view: UnsubscribeView, fontUrls: FontUrls): string {
  const { locale, state } = view;
  const words = DICTIONARY[locale].pages.unsubscribe;
  const theme = THEMES[view.theme];
  const button = view.isStopped
    ? html`<button>${words.undo}</button>`
    : html`<button class="primary">${words.stop}</button>`;
  return note(
    { locale, title: words[state].heading, theme, fontUrls },
    languageSwitch(locale, view.path),
    html`<p>${view.title}</p>
      ${theme.divider}<h1 class="lead">${words[state].heading}</h1>
      <p>${words[state].text}</p>
      <form method="post" action="${view.formAction}">${button}</form>`,
  );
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

export function note(head: Omit<Head, 'styles'>, top: Content, content: Content): string {
  const start = documentStart({ ...head, styles });
  return html`${start}${top}<main class="paper">${content}</main>${documentEnd}`.markup;
}
