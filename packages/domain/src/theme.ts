import type { Ceremony } from './vocabulary.ts';

export const THEME_NAMES = ['crimson', 'marigold', 'henna', 'midnight', 'jamdani'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

const CEREMONY_THEMES: Record<Ceremony, ThemeName> = {
  engagement: 'jamdani',
  holud: 'marigold',
  mehedi: 'henna',
  akd: 'jamdani',
  wedding: 'crimson',
  walima: 'midnight',
  other: 'jamdani',
};

const BY_STANDING: Ceremony[] = [
  'wedding',
  'walima',
  'akd',
  'holud',
  'mehedi',
  'engagement',
  'other',
];

/** The event whose card stands for several: the foremost ceremony, and of two alike the first. */
export function mainEvent<Event extends Themed>(events: Event[]): Event | undefined {
  return BY_STANDING.flatMap((kind) => events.filter(({ ceremony }) => ceremony === kind))[0];
}

export interface Themed {
  ceremony: Ceremony;
  /** `null` follows the ceremony. */
  theme: ThemeName | null;
}

/** The event's own theme, else its ceremony's. So too for a stored name that this version lacks. */
export function themeOf({ ceremony, theme }: Themed): ThemeName {
  return THEME_NAMES.find((name) => name === theme) ?? CEREMONY_THEMES[ceremony];
}
