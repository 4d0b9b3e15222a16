import { DICTIONARY, type ThemeName } from '@dawat/domain';
import { type Html, html } from '../html.ts';
import type { Font } from '../themes/fonts.ts';
import { THEMES } from '../themes/index.ts';
import type { Theme } from '../themes/theme.ts';
import { plainSvg } from './plain-svg.ts';
import { PICTURE_SIZE } from './tags.ts';

/** A line of text as SVG path data, standing on the origin. */
export interface Outline {
  path: string;
  unitsPerEm: number;
  /** In ems. */
  width: number;
}

/** Gives `null` for a line with a letter that the font lacks. */
export type Outliner = (lines: string[], font: Font) => (Outline | null)[];

export interface PictureView {
  theme: ThemeName;
  bride: string;
  groom: string;
  bangla?: { bride: string; groom: string };
}

/** Sharp on a screen of two pixels a point. */
export const MAIL_PICTURE_PIXELS = 720;

const CARD_WIDTH = 400;
const WORDS = { width: 290, height: 170 };
const MARGIN = 22;

/** The theme's card on its ground, as SVG. It keeps to the middle square, to which some apps crop. */
export function renderThemePicture(view: PictureView, outline: Outliner): string {
  const theme = THEMES[view.theme];
  const { width, height } = PICTURE_SIZE;
  const { cover } = theme.cardLook;

  return html`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${theme.palette.ground}"/>
    <g fill="none" stroke="${theme.palette.foil}" opacity=".6">
      ${frame(MARGIN * 2, 2)}${frame(MARGIN * 2 + 8, 0.8)}</g>
    ${divider(theme, 225, height / 2, 270)}${divider(theme, width - 225, height / 2, 270)}
    <svg y="${MARGIN}" width="${width}" height="${height - MARGIN * 2}"
      viewBox="0 0 ${CARD_WIDTH} ${cardHeight(theme)}" overflow="visible">
      <rect width="100%" height="100%" fill="${cover}" filter="drop-shadow(0 4px 10px #0006)"/>
      ${face(view, outline)}
    </svg>
  </svg>`.markup;
}

/** The theme's card alone, as SVG. */
export function renderCardPicture(view: PictureView, outline: Outliner): string {
  const theme = THEMES[view.theme];
  const height = cardHeight(theme);
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${CARD_WIDTH} ${height}"
    width="${MAIL_PICTURE_PIXELS}" height="${(height * MAIL_PICTURE_PIXELS) / CARD_WIDTH}">
    <rect width="100%" height="100%" fill="${theme.cardLook.cover}"/>
    ${face(view, outline)}
  </svg>`.markup;
}

function cardHeight({ cardLook: { artAbove, artBelow } }: Theme): number {
  return ((artAbove + artBelow) * CARD_WIDTH) / 100 + WORDS.height;
}

/** The art and the names: in Bangla if given, else in Latin letters, else an ornament. */
function face(view: PictureView, outline: Outliner): Html {
  const theme = THEMES[view.theme];
  const { namesColour, namesFont, artAbove } = theme.cardLook;
  // A theme lists its display face after its text face.
  const banglaFont = theme.fonts.findLast(({ subset }) => subset === 'bengali');
  const { bangla } = view;
  const joiner = DICTIONARY.bn.pages.invitation.coupleJoiner;
  const words =
    (bangla &&
      banglaFont &&
      names(outline([bangla.bride, joiner, bangla.groom], banglaFont), 48, 1.15)) ??
    names(outline([view.bride, '&', view.groom], namesFont), 66, 1) ??
    divider(theme, 0, 0, 240);
  const middle = (artAbove * CARD_WIDTH) / 100 + WORDS.height / 2;
  return html`${plainSvg(theme.cardArt)}
    <g transform="translate(${CARD_WIDTH / 2} ${middle})" fill="${theme.palette[namesColour]}">${words}</g>`;
}

function frame(inset: number, thickness: number): Html {
  const { width, height } = PICTURE_SIZE;
  return html`<path d="M${inset} ${inset}H${width - inset}V${height - inset}H${inset}Z" stroke-width="${thickness}"/>`;
}

function divider(theme: Theme, x: number, y: number, width: number): Html {
  return html`<svg x="${x - width / 2}" y="${y - 30}" width="${width}" height="60">${theme.divider}</svg>`;
}

/** Three lines around the origin, as large as the longer name allows. */
function names(
  [bride, joiner, groom]: (Outline | null)[],
  largest: number,
  leading: number,
): Html | null {
  if (!bride || !joiner || !groom) return null;
  const size = Math.min(largest, WORDS.width / Math.max(bride.width, groom.width));
  const line = ({ path, width, unitsPerEm }: Outline, scale: number, baseline: number): Html =>
    html`<path d="${path}" transform="translate(${(-width * scale) / 2} ${baseline * leading * size}) scale(${scale / unitsPerEm})"/>`;
  return html`${line(bride, size, -0.55)}${line(joiner, size / 2, 0.12)}${line(groom, size, 1.1)}`;
}
