import type { BulkAudience, Template } from '@dawat/domain';

export const TEMPLATE_NOUNS: Record<Template, string> = {
  invitation: 'invitation',
  nudge: 'follow-up',
  reminder: 'reminder',
  change: 'change notice',
  thanks: 'thank-you note',
};

export const AUDIENCE_LABELS: Record<BulkAudience, string> = {
  not_invited: 'Not yet invited',
  invited: 'Invited',
  unanswered: 'Invited, with no answer',
  accepted: 'Accepted',
  not_yet_told: 'Not yet told of a change',
  old_link: 'Has only a link to the old address',
};

/** Whom each template's wording suits, the likeliest first. */
export const AUDIENCES_OF: Record<Template, [BulkAudience, ...BulkAudience[]]> = {
  invitation: ['not_invited', 'unanswered', 'invited', 'accepted', 'old_link'],
  nudge: ['unanswered'],
  reminder: ['accepted', 'unanswered', 'invited'],
  change: ['not_yet_told', 'invited', 'accepted', 'unanswered'],
  thanks: ['accepted', 'invited'],
};
