import { DICTIONARY, hasBanglaLetters, type Locale } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Html, html } from '../../html.ts';

/** The guest's name, as on an envelope. Its script need not be the page's. */
export function addressee(locale: Locale, name: string): Html {
  return html`<header>
    <p class="label">${DICTIONARY[locale].pages.invitation.addressedTo}</p>
    <p class="lead" lang="${hasBanglaLetters(name) ? 'bn' : 'en'}">${name}</p>
  </header>`;
}

export const addresseeStyles = css`
  header { padding: 0 14px 24px; }
  header .lead { font-size: 1.75rem; }
  header .lead:lang(bn) { font-size: 1.5rem; }
  @media screen {
    header .label { color: var(--foil); }
    header .lead { color: inherit; }
  }
`;
