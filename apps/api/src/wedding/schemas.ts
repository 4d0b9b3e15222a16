import { type Static, Type } from 'typebox';
import { ByLocaleAndType, Id, Nullable, Optionals, Strict, Text } from '../http/schemas.ts';

const required = { bride_name: Text, groom_name: Text };

const optional = {
  bride_name_bn: Nullable(Text),
  groom_name_bn: Nullable(Text),
  time_zone: Text,
  phone_region: Text,
  host_contact_phone: Nullable(Text),
  host_email: Nullable(Text),
  invitation_messages: ByLocaleAndType(Text),
  quiet_hours_start: Text,
  quiet_hours_end: Text,
};

export const WeddingInput = Strict({ ...required, ...Optionals(optional) });
export type WeddingInput = Static<typeof WeddingInput>;

export const Wedding = Strict({ id: Id, ...required, ...optional, is_sample: Type.Boolean() });
export type Wedding = Static<typeof Wedding>;
