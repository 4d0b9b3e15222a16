import { type Content, type Html, html } from '../html.ts';
import { plainSvg } from '../link-preview/plain-svg.ts';
import type { Theme } from '../themes/theme.ts';

export type DrawPng = (svg: string) => Promise<Buffer>;

/** Over 300 dots an inch. */
const PIXELS_PER_UNIT = 2.5;

/**
 * A printed card's ornament, as pictures: a page and its PDF hold a picture once, where they would
 * hold a drawing once for each card.
 */
export async function ornamentStyles(
  { cardArt, divider, printedBorder }: Theme,
  drawPng: DrawPng,
): Promise<Content> {
  async function filledWith(drawing: Html, width: number, height: number): Promise<Html> {
    const svg = html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}"
      width="${width * PIXELS_PER_UNIT}" height="${height * PIXELS_PER_UNIT}">${plainSvg(drawing)}</svg>`;
    const png = (await drawPng(svg.markup)).toString('base64');
    return html`background:url(data:image/png;base64,${png}) 0 0/100% 100%`;
  }
  const over = 'position:absolute;inset:0';
  return [
    html`.card>i{${over};${await filledWith(cardArt, 400, 681)}}`,
    html`.programme h3::after,.rule{${await filledWith(divider, 180, 24)}}`,
    printedBorder &&
      html`article .paper::after{content:none}
        article .paper::before{all:unset;content:"";${over};${await filledWith(printedBorder(579), 579, 684)}}
        article .programme::before{${await filledWith(printedBorder(981), 981, 684)}}`,
  ];
}
