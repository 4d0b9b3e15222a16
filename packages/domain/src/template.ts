import type { Exclusion, JobKind } from './vocabulary.ts';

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
  'old_link',
] as const;
export type BulkAudience = (typeof BULK_AUDIENCES)[number];

export const WHY_NO_MAIL: Record<Exclusion | 'not_invited', string> = {
  no_address: 'This guest has no e-mail address. Add one, or give them their link yourself.',
  hard_bounce: "Mail to this guest's address bounced. Correct the address first.",
  opted_out: 'This guest asked for no more mail. Reach them another way.',
  not_invited: 'This guest has not been invited yet. Send their invitation first.',
};
