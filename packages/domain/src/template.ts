import type { JobKind } from './vocabulary.ts';

/** The kinds of mail that the family words and sends. */
export const TEMPLATES = [
  'invitation',
  'nudge',
  'reminder',
  'change',
  'thanks',
] as const satisfies JobKind[];
export type Template = (typeof TEMPLATES)[number];

/** Whom the bulk screen can address. */
export const BULK_AUDIENCES = [
  'not_invited',
  'invited',
  'unanswered',
  'accepted',
  'not_yet_told',
] as const;
export type BulkAudience = (typeof BULK_AUDIENCES)[number];
