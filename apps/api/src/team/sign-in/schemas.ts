import { ROLES } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { Id, Nullable, OneOf, Strict, Text } from '../../core/schemas.ts';

export const credentialFields = {
  email: Type.String({ maxLength: 1_000 }),
  password: Type.String({ maxLength: 1_000 }),
};

export const Session = Strict({
  user: Strict({ id: Id, name: Nullable(Text), email: Nullable(Text), role: OneOf(ROLES) }),
  rehearsal: Type.Boolean({ description: 'Mail goes to the outbox, and not to guests.' }),
  sends_mail: Type.Boolean({ description: 'False while Dawat is live without mail.' }),
  public_url: Text,
});
export type Session = Static<typeof Session>;
