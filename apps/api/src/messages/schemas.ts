import { JOB_KINDS, JOB_STATUSES, LIMITS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import {
  Id,
  Instant,
  Nullable,
  OneOf,
  Optionals,
  pagingFields,
  Strict,
  Text,
} from '../http/schemas.ts';

/** Has no place for the subject or the text, which hold names and personal links. */
export const LoggedMessage = Strict({
  id: Id,
  event_id: Id,
  batch_id: Nullable(Id),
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
