import { LIMITS } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Instant, Nullable, pagingFields, Strict, Text } from '../http/schemas.ts';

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
