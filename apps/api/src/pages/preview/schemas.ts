import { LOCALES, THEME_NAMES } from '@dawat/domain';
import type { Static } from 'typebox';
import { OneOf, Optionals, Strict } from '../../core/schemas.ts';

export const PreviewChoices = Strict(
  Optionals({
    theme: OneOf(THEME_NAMES),
    card: OneOf(['published', 'draft']),
    lang: OneOf(LOCALES),
  }),
);
export type PreviewChoices = Static<typeof PreviewChoices>;
