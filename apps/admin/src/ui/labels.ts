import type {
  Delivery,
  Exclusion,
  GuestSource,
  HandChannel,
  InvitationType,
  JobKind,
  Locale,
  Reach,
  RsvpStatus,
  Side,
  TeammateFields,
  ToDo,
} from '@dawat/domain';

export const LOCALE_LABELS: Record<Locale, string> = { en: 'English', bn: 'Bangla' };

export const SIDE_LABELS: Record<Side | 'none', string> = {
  bride: 'Bride’s side',
  groom: 'Groom’s side',
  both: 'Both sides',
  none: 'No side',
};

export const TYPE_LABELS: Record<InvitationType, string> = { single: 'Single', family: 'Family' };

export const ANSWER_LABELS: Record<RsvpStatus, string> = {
  pending: 'No answer',
  accepted: 'Coming',
  declined: 'Declined',
  cancelled: 'Cancelled',
};

/** With the one answer that leaves a guest pending. */
export const SAID_LABELS = { ...ANSWER_LABELS, unsure: 'Not sure yet' };

export const REACH_LABELS: Record<Reach, string> = {
  email: 'Has e-mail',
  phone: 'Phone only',
  none: 'Neither',
};

export const DELIVERY_LABELS: Record<Delivery, string> = {
  not_invited: 'Not yet invited',
  not_needed: 'Not needed',
  waiting: 'Waiting',
  invited: 'Invited',
  failed: 'Failed',
  opened: 'Opened',
};

export const TO_DO_LABELS: Record<ToDo, string> = {
  invite_by_mail: 'To invite by mail',
  invite_by_hand: 'To invite by hand',
  invite_again: 'Invitation failed',
  follow_up: 'To follow up',
};

export const SOURCE_LABELS: Record<GuestSource, string> = {
  self: 'Self-registered',
  self_copy: 'Self-registered for another event',
  admin: 'Added by hand',
  import: 'Imported',
  sample: 'Sample',
};

export const EXCLUSION_LABELS: Record<Exclusion, string> = {
  no_address: 'No e-mail address',
  hard_bounce: 'Address bounced',
  opted_out: 'Opted out',
};

export const KIND_LABELS: Record<JobKind, string> = {
  invitation: 'Invitation',
  test: 'Test',
  confirmation: 'Confirmation',
  reminder: 'Reminder',
  nudge: 'Follow-up',
  change: 'Change of details',
  thanks: 'Thanks',
};

export const ROLE_LABELS: Record<TeammateFields['role'], string> = {
  inviter: 'Inviter',
  co_host: 'Co-host',
  door: 'Door staff',
};

export const CHANNEL_LABELS: Record<HandChannel, string> = {
  call: 'By phone call',
  whatsapp: 'By WhatsApp',
  sms: 'By SMS',
  card: 'With a card',
  other: 'In person, or another way',
};
