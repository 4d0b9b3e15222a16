import type { Locale } from '../vocabulary.ts';
import { bn } from './bn.ts';
import { type Dictionary, en } from './en.ts';

export type { Dictionary };

/** Every word that a guest reads. English defines the shape, so a missing Bangla entry does not compile. */
export const DICTIONARY: Record<Locale, Dictionary> = { en, bn };
