import { JOB_KINDS, JOB_STATUSES, LIMITS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { pagingFields } from '../../core/paging.ts';
import { Id, Instant, Nullable, OneOf, Optionals, Strict, Text } from '../../core/schemas.ts';

/** Has no place for the subject or the text, which hold names and personal links. */
export const LoggedMessage = Strict({
  id: Id,
  event_id: Id,
  event_ids: Type.Array(Id, {
    description: 'Each event that it is about, for a guest still listed.',
  }),
  batch_id: Nullable(Id),
  household_id: Nullable(Id),
  guest_id: Nullable(Id),
  guest_name: Nullable(Type.String({ description: '`null` for a test, or a deleted guest.' })),
  kind: OneOf(JOB_KINDS),
  status: OneOf(JOB_STATUSES),
  reason: Nullable(Text),
  rehearsal: Type.Boolean(),
  attempts: Type.Integer(),
  unknown_outcomes: Type.Integer({ description: 'Above 0, the mail may have gone twice.' }),
  created_at: Instant,
  run_at: Instant,
  finished_at: Nullable(Instant),
});
export type LoggedMessage = Static<typeof LoggedMessage>;

export const MessageQuery = Strict({
  ...Optionals({
    id: Id,
    event_id: Id,
    batch_id: Id,
    guest_id: Id,
    kind: OneOf(JOB_KINDS),
    status: OneOf(JOB_STATUSES),
    q: Type.String({ maxLength: LIMITS.line, description: 'Finds guests as the guest list does.' }),
  }),
  ...pagingFields,
});
export type MessageQuery = Static<typeof MessageQuery>;

export const OutboxMailId = Strict({ mail_id: Id });

export const ListedOutboxMail = Strict({
  id: Id,
  to_name: Text,
  to_address: Text,
  subject: Text,
  created_at: Instant,
});
export type ListedOutboxMail = Static<typeof ListedOutboxMail>;

export const OutboxMail = Strict({
  ...ListedOutboxMail.properties,
  text: Text,
  html: Text,
  calendar: Nullable(Strict({ filename: Text, content: Text })),
});
export type OutboxMail = Static<typeof OutboxMail>;

export const OutboxQuery = Strict({
  q: Type.Optional(
    Type.String({ maxLength: LIMITS.line, description: 'Part of a name or address.' }),
  ),
  ...pagingFields,
});
export type OutboxQuery = Static<typeof OutboxQuery>;

const Reason = OneOf(['hard_bounce', 'complaint', 'opt_out']);

export const SuppressedGuest = Strict({
  guest_id: Id,
  event_id: Id,
  name: Text,
  email: Nullable(Text),
  phone: Nullable(Text),
  reason: Reason,
  since: Type.String({ ...Instant, description: 'When mail to the address was stopped.' }),
});
export type SuppressedGuest = Static<typeof SuppressedGuest>;

export const SuppressionQuery = Strict({
  ...Optionals({ event_id: Id, reason: Reason }),
  ...pagingFields,
});
export type SuppressionQuery = Static<typeof SuppressionQuery>;
