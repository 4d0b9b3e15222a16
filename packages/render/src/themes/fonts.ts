import { css } from '../css.ts';
import type { Html } from '../html.ts';

export interface Font {
  family: string;
  /** The name of its `@fontsource` package. */
  source: string;
  subset: keyof typeof RANGES;
  weight: number;
  style: 'normal' | 'italic';
}

/** Where each font file is served, by `fontFileName`. A font that is missing here is not declared. */
export type FontUrls = ReadonlyMap<string, string>;

// A browser fetches a file only for a page that has letters in its range.
const RANGES = {
  latin: 'U+0-FF,U+131,U+152-153,U+2BB-2BC,U+2010-2027',
  bengali: 'U+964-965,U+980-9FE,U+200C-200D,U+25CC',
};

export function fontFileName({ source, subset, weight, style }: Font): string {
  return `${source}-${subset}-${weight}-${style}.woff2`;
}

export function fontFace(font: Font, urls: FontUrls): Html | null {
  const url = urls.get(fontFileName(font));
  if (!url) return null;
  return css`
    @font-face {
      font-family: "${font.family}";
      font-style: ${font.style};
      font-weight: ${String(font.weight)};
      font-display: swap;
      src: url(${url}) format("woff2");
      unicode-range: ${RANGES[font.subset]};
    }
  `;
}
