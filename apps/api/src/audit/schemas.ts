import { type Static, Type } from 'typebox';
import { Id, Instant, Nullable, Optionals, pagingFields, Strict, Text } from '../http/schemas.ts';

export const AuditQuery = Strict({
  ...Optionals({
    event_id: Id,
    actor_id: Id,
    subject_id: Id,
    action: Type.String({
      pattern: '^[a-z_.]{1,60}$',
      description: 'An action such as `guest.updated`, or its first word.',
    }),
  }),
  ...pagingFields,
});
export type AuditQuery = Static<typeof AuditQuery>;

export const AuditItem = Strict({
  id: Id,
  at: Instant,
  action: Text,
  actor_id: Nullable(Id),
  actor_name: Nullable(Text),
  actor_email: Nullable(Text),
  event_id: Nullable(Id),
  subject_id: Nullable(Id),
  details: Type.Object({}, { additionalProperties: true }),
});
export type AuditItem = Static<typeof AuditItem>;
