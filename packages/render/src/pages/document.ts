import type { Locale } from '@dawat/domain';
import { css, withValues } from '../css.ts';
import { type Content, type Html, html } from '../html.ts';
import { type FontUrls, fontFace } from '../themes/fonts.ts';
import type { Theme } from '../themes/theme.ts';
import { languageSwitchStyles } from './sections/language-switch.ts';

export interface Head {
  locale: Locale;
  title: string;
  theme: Theme;
  fontUrls: FontUrls;
  /** The rules of this page's own sections. */
  styles: Content;
}

const baseStyles = css`
  * { box-sizing: border-box; margin: 0; }
  html { background: var(--ground); -webkit-text-size-adjust: 100%; }
  body {
    max-width: 520px;
    margin: 0 auto;
    padding: 0 10px 40px;
    color: var(--onGround);
    font: 600 1.25rem/1.4 var(--text);
    font-synthesis: none;
    font-variant-numeric: lining-nums;
    text-align: center;
    overflow-wrap: break-word;
  }
  body:lang(bn) { font-size: 1.125rem; line-height: 1.65; word-spacing: .08em; }
  h1, h2, h3, p { font: inherit; text-wrap: balance; }
  a { color: inherit; text-decoration-thickness: 1px; text-underline-offset: .22em; }
  :focus-visible { outline: 2px solid; outline-offset: 3px; }
  .paper {
    position: relative;
    padding: 44px 30px;
    background: var(--paper);
    color: var(--ink);
    box-shadow: 0 18px 50px #0007;
  }
  .paper :focus-visible { outline-color: var(--accent); }
  .paper a { color: var(--accent); }
  .paper section + section, .paper script + section { margin-top: 26px; }
  .divider { display: block; width: 180px; margin: 26px auto; }
  .label { margin-bottom: 4px; color: var(--label); font-size: .95rem; }
  .label:lang(en), .caps:lang(en) { letter-spacing: .2em; text-transform: uppercase; }
  .label:lang(en) { font-size: .85rem; }
  .lead { color: var(--accent); font-size: 1.25em; line-height: 1.3; }
  .lead:lang(bn) { line-height: 1.5; }
  .small { font-size: .9em; }
  .prose { white-space: pre-line; text-wrap: pretty; }
  .phone { display: inline-block; padding: 8px 0; white-space: nowrap; }
  button {
    display: block;
    width: 100%;
    max-width: 320px;
    min-height: 52px;
    margin: 12px auto 0;
    padding: 8px 14px;
    border: 1px solid var(--accent);
    border-radius: 2px;
    background: none;
    color: var(--accent);
    font: inherit;
    word-spacing: inherit;
    cursor: pointer;
  }
  .primary {
    background: var(--accent);
    color: var(--paper);
    box-shadow: inset 0 0 0 3px var(--accent), inset 0 0 0 4px var(--foil);
  }
  button:hover { filter: brightness(1.2); }
  @media (max-width: 370px) { .paper .lead { font-size: 1.1em; } }
  @media print {
    html { background: none; }
    body { color: var(--ink); }
    nav, fieldset, details, button, .ask, .more, .question { display: none; }
    section { break-inside: avoid; }
    .paper { box-shadow: none; break-inside: avoid; }
  }
`;

/** Everything up to the body's first element. A page needs no other file to be read or answered. */
export function documentStart(head: Head): Html {
  return html`${openHead(head)}${bodyStart}`;
}

/** A head that may take more tags before `bodyStart`. */
export function openHead({ locale, title, theme, fontUrls, styles }: Head): Html {
  const fonts = theme.fonts.map((font) => fontFace(font, fontUrls));
  const sheet = html`:root{${variables(theme)}}${baseStyles}${languageSwitchStyles}${styles}${theme.styles}`;
  return html`<!doctype html>
    <html lang="${locale}">
    <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width,initial-scale=1">
      <meta name="robots" content="noindex">
      <meta name="theme-color" content="${theme.palette.ground}">
      <link rel="icon" href="data:,">
      <title>${title}</title>
      <style>${fonts}${withValues(sheet)}</style>`;
}

function variables({ palette, cardLook }: Theme): string[] {
  const { cover, namesColour, artAbove, artBelow } = cardLook;
  const card = { cover, names: palette[namesColour], above: `${artAbove}%`, below: `${artBelow}%` };
  return Object.entries({ ...palette, ...card }).map(([name, value]) => `--${name}:${value};`);
}

export const bodyStart = html`</head><body>`;
export const documentEnd = html`</body></html>`;
