import { createHash } from 'node:crypto';
import { THEME_NAMES, type ThemeName } from '@dawat/domain';
import { html } from '../html.ts';
import { plainSvg } from '../link-preview/plain-svg.ts';
import { THEMES } from './index.ts';

/** A theme's art as a file, on a card so tall that an insert shows only its top. */
export function artFile(name: ThemeName): { path: string; svg: string } {
  const { markup } = html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 1600">
    ${plainSvg(THEMES[name].cardArt)}</svg>`;
  const digest = createHash('sha256').update(markup).digest('hex').slice(0, 10);
  return { path: `/art/${digest}-${name}.svg`, svg: markup };
}

export function listArtFiles(): ReturnType<typeof artFile>[] {
  return THEME_NAMES.map(artFile);
}
