import type { Html } from '../html.ts';
import type { Font } from './fonts.ts';

/** Colours as `#rrggbb`. Every text colour has a contrast of 4.5 to 1 on its ground. */
export interface Palette {
  /** The table that the card lies on. */
  ground: string;
  /** Text on the ground. */
  onGround: string;
  /** Ornament and large text on the ground. */
  foil: string;
  paper: string;
  /** Text on paper. */
  ink: string;
  /** Headings, links and buttons on paper. */
  accent: string;
  /** Small labels on paper. */
  label: string;
}

/** What both a page and a link's picture, which is drawn without a browser, know of the card. */
export interface CardLook {
  /** Pages read this as `var(--cover)`, and may shade it. */
  cover: string;
  namesColour: keyof Palette;
  /** The Latin face in `--display`. */
  namesFont: Font;
  /** The room that the art takes above and below the words, in hundredths of the card's width. */
  artAbove: number;
  artBelow: number;
}

/** All that differs between two looks. The sections bring the markup and the layout. */
export interface Theme {
  /** Pages read these as `var(--ground)`, `var(--onGround)` and so on. */
  palette: Palette;
  fonts: Font[];
  /** Sets `--text` and `--display`, the two font stacks, and dresses `.card` and `.paper`. */
  styles: Html;
  cardLook: CardLook;
  /** Drawn behind the card's words. It must suit a card of any height. */
  cardArt: Html;
  /** Drawn between the parts of the paper, several times a page, so it holds no `id`. */
  divider: Html;
  /**
   * For a theme whose `.paper::before` or `::after` has dots on a curve or a tiled background, which
   * a PDF holds anew for each card: the same border as SVG, for a printed paper 684 high.
   */
  printedBorder?: (width: number) => Html;
  /** The ornament of a mail, in characters: mail clients drop SVG and block images. */
  mailTrim: string;
}
