import type { Ceremony } from '@dawat/domain';
import { crimson } from './crimson/index.ts';
import type { Font } from './fonts.ts';
import type { Theme } from './theme.ts';

const THEME_OF: Record<Ceremony, Theme> = {
  engagement: crimson,
  holud: crimson,
  mehedi: crimson,
  akd: crimson,
  wedding: crimson,
  walima: crimson,
  other: crimson,
};

export function themeFor(ceremony: Ceremony): Theme {
  return THEME_OF[ceremony];
}

/** Every font that some theme uses, for the build to copy. */
export function listFonts(): Font[] {
  return [...new Set(Object.values(THEME_OF).flatMap(({ fonts }) => fonts))];
}
