export const LOCALES = ['en', 'bn'] as const;
export type Locale = (typeof LOCALES)[number];

export const INVITATION_TYPES = ['single', 'family'] as const;
export type InvitationType = (typeof INVITATION_TYPES)[number];

export const CEREMONIES = [
  'engagement',
  'holud',
  'mehedi',
  'akd',
  'wedding',
  'walima',
  'other',
] as const;
export type Ceremony = (typeof CEREMONIES)[number];

export const RSVP_STATUSES = ['pending', 'accepted', 'declined', 'cancelled'] as const;
export type RsvpStatus = (typeof RSVP_STATUSES)[number];

export const GUEST_SOURCES = ['admin', 'import', 'self', 'self_copy', 'sample'] as const;
export type GuestSource = (typeof GUEST_SOURCES)[number];

/** How a guest can be reached: `email` has an address, `phone` has only a phone. */
export const REACHES = ['email', 'phone', 'none'] as const;
export type Reach = (typeof REACHES)[number];

/** How far a guest's invitation has got. */
export const DELIVERIES = [
  'not_invited',
  'not_needed',
  'waiting',
  'invited',
  'failed',
  'opened',
] as const;
export type Delivery = (typeof DELIVERIES)[number];

/** What the hosts have yet to do for a guest. To `invite_again` is for one whose mail failed. */
export const TO_DOS = ['invite_by_mail', 'invite_by_hand', 'invite_again', 'follow_up'] as const;
export type ToDo = (typeof TO_DOS)[number];

/** Why and how a person, not a mail, reached a guest. */
export const HAND_PURPOSES = ['invitation', 'chase', 'change'] as const;
export type HandPurpose = (typeof HAND_PURPOSES)[number];
export const HAND_CHANNELS = ['call', 'whatsapp', 'sms', 'card', 'other'] as const;
export type HandChannel = (typeof HAND_CHANNELS)[number];

export const JOB_KINDS = [
  'invitation',
  'test',
  'confirmation',
  'reminder',
  'nudge',
  'change',
  'thanks',
] as const;
export type JobKind = (typeof JOB_KINDS)[number];

export const JOB_AUDIENCES = ['anyone', 'unanswered', 'accepted'] as const;
export type JobAudience = (typeof JOB_AUDIENCES)[number];

export const JOB_STATUSES = [
  'queued',
  'sending',
  'sent',
  'delivered',
  'bounced',
  'failed',
  'skipped',
] as const;
export type JobStatus = (typeof JOB_STATUSES)[number];

/** Why a guest gets no mail. */
export const EXCLUSIONS = ['no_address', 'hard_bounce', 'opted_out'] as const;
export type Exclusion = (typeof EXCLUSIONS)[number];

/** One value for each locale and invitation type, any of which may be missing. */
export type ByLocaleAndType<Value> = {
  [locale in Locale]?: { [type in InvitationType]?: Value };
};

/** The Bangla form of a text for a Bangla reader, where the family gave one. */
export function inLocale<Text extends string | null>(
  locale: Locale,
  english: Text,
  bangla: string | null,
): Text | string {
  return (locale === 'bn' && bangla) || english;
}

/** What a column of a guest file can hold. Several columns may hold the same. */
export const COLUMN_FIELDS = [
  'name',
  'honorific',
  'first_name',
  'middle_name',
  'last_name',
  'name_suffix',
  'phone',
  'other_phone',
  'email',
  'postal_address',
  'preferred_locale',
  'invitation_type',
  'max_party_size',
  'adults',
  'children',
  'companions',
  'child_name',
  'members',
  'companion_last_name',
  'party',
  'side',
  'known_as',
  'tags',
  'note',
  'export_id',
] as const;
export type ColumnField = (typeof COLUMN_FIELDS)[number];

export const EXPORT_FORMATS = ['xlsx', 'csv'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

export function isColumnField(text: string): text is ColumnField {
  return COLUMN_FIELDS.some((field) => field === text);
}

/** What an import does with a row. */
export const ROW_OUTCOMES = ['created', 'updated', 'unchanged', 'rejected'] as const;
export type RowOutcome = (typeof ROW_OUTCOMES)[number];

/** Why undoing an import leaves a guest on the list. */
export type StayReason = 'heard_from' | 'invited' | 'waiting' | 'link_shared' | 'merged' | 'edited';
