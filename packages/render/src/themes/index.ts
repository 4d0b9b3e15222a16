import type { ThemeName } from '@dawat/domain';
import { crimson } from './crimson/index.ts';
import type { Font } from './fonts.ts';
import { henna } from './henna/index.ts';
import { jamdani } from './jamdani/index.ts';
import { marigold } from './marigold/index.ts';
import { midnight } from './midnight/index.ts';
import type { Theme } from './theme.ts';

export const THEMES: Record<ThemeName, Theme> = {
  crimson,
  marigold,
  henna,
  midnight,
  jamdani,
};

/** Every font that some theme uses, for the build to copy. */
export function listFonts(): Font[] {
  return [...new Set(Object.values(THEMES).flatMap(({ fonts }) => fonts))];
}
