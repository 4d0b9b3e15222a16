import { type Html, trusted } from '../html.ts';

const PATTERN = /(<pattern[^>]* viewBox=")(\S+) (\S+)([^>]*>)(.*?)<\/pattern>/gs;

/** A theme's art, written for a web page, as SVG that librsvg draws as a browser does. */
export function plainSvg(art: Html): Html {
  return trusted(art.markup.replace(/(<\/?)span\b/g, '$1g').replace(PATTERN, startAtOrigin));
}

/** librsvg ignores where a pattern's `viewBox` starts, so the tile is moved instead. */
function startAtOrigin(_pattern: string, ...[start, x, y, rest, tile]: string[]): string {
  return `${start}0 0${rest}<g transform="translate(${-Number(x)} ${-Number(y)})">${tile}</g></pattern>`;
}
