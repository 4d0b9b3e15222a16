import { css } from '../css.ts';
import { html } from '../html.ts';
import type { FontUrls } from '../themes/fonts.ts';
import { THEMES } from '../themes/index.ts';
import { documentEnd, documentStart } from './document.ts';
import { card, cardStyles } from './sections/card.ts';
import type { EventView } from './views.ts';

const fillingStyles = css`
  html { overflow: hidden; }
  body { padding: 0; }
  .card { min-height: 100vh; }
`;

/** The theme's own card, filling a page. */
export function renderThemeCard(event: EventView, fontUrls: FontUrls): string {
  const { locale, title } = event;
  const theme = THEMES[event.theme];
  const styles = [cardStyles, fillingStyles];
  const start = documentStart({ locale, title, theme, fontUrls, styles });
  return html`${start}<main>${card(event, theme)}</main>${documentEnd}`.markup;
}
