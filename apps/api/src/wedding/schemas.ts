import { type Static, Type } from 'typebox';
import {
  ByLocaleAndType,
  EarlierTexts,
  Id,
  Nullable,
  Optionals,
  StillRight,
  Strict,
  Text,
} from '../core/schemas.ts';
import { Seen } from '../core/seen.ts';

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

export const WeddingInput = Strict({
  ...required,
  ...Optionals(optional),
  seen: Seen({ ...required, ...optional }),
  still_right: StillRight,
  earlier_texts: Type.Optional(
    Type.Unknown({ description: 'Ignored, so that a wedding which was read can be sent back.' }),
  ),
});
export type WeddingInput = Static<typeof WeddingInput>;

export const Wedding = Strict({
  id: Id,
  ...required,
  ...optional,
  earlier_texts: EarlierTexts,
  is_sample: Type.Boolean(),
});
export type Wedding = Static<typeof Wedding>;
