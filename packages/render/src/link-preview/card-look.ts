import type { Font } from '../themes/fonts.ts';
import type { Theme } from '../themes/theme.ts';

/** What a picture needs to know of a theme's card, where no browser applies the theme's styles. */
export interface CardLook {
  /** The first colour of the card's background. */
  cover: string;
  namesColour: string;
  /** The Latin face of the couple's names. */
  namesFont: Font | undefined;
  /** The room that the art takes above and below the words, in hundredths of the card's width. */
  artAbove: number;
  artBelow: number;
}

/** Read from the theme's own rules, so that a designer says nothing twice. */
export function cardLook({ styles, palette, fonts }: Theme): CardLook {
  const find = (rule: RegExp): string | undefined => rule.exec(styles.markup)?.[1];
  const stack = find(/--display:([^;}]+)/) ?? '';
  const namesVariable = find(/\.couple\{(?:[^}]*;)?color:var\(--(\w+)\)/);
  return {
    cover: find(/\.card\{[^}]*background:[^;}]*?(#[\da-f]{6})/) ?? palette.ground,
    namesColour:
      Object.entries(palette).find(([name]) => name === namesVariable)?.[1] ?? palette.foil,
    namesFont: fonts.find(({ family, subset }) => subset === 'latin' && stack.includes(family)),
    artAbove: Number(find(/\.card::before\{[^}]*padding-top:([\d.]+)%/) ?? 50),
    artBelow: Number(find(/\.card::after\{[^}]*padding-top:([\d.]+)%/) ?? 50),
  };
}
