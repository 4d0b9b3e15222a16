import { DICTIONARY, type Locale } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Html, html } from '../../html.ts';

export function languageSwitch(locale: Locale, path: string): Html {
  const other: Locale = locale === 'en' ? 'bn' : 'en';
  const name = DICTIONARY[other].pages.languageName;
  const href = `${path}${path.includes('?') ? '&' : '?'}lang=${other}`;
  return html`<nav><a href="${href}" lang="${other}" hreflang="${other}">${name}</a></nav>`;
}

export const languageSwitchStyles = css`
  /* Where the device has a Bangla font, one word does not cost an English page a download. */
  @font-face {
    font-family: Device;
    src: local("Noto Sans Bengali"), local("Kohinoor Bangla"), local("Nirmala UI");
  }
  nav { padding: 10px 0; text-align: right; }
  nav a {
    display: inline-block;
    padding: 0 18px;
    border: 1px solid;
    border-radius: 20px;
    color: var(--foil);
    font-size: 1rem;
    line-height: 36px;
    text-decoration: none;
  }
  nav a:lang(bn) { font-family: Device, var(--text); }
`;
