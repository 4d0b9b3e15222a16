import { CEREMONIES, LIMITS, THEME_NAMES } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import {
  ByLocaleAndType,
  EarlierTexts,
  Id,
  Instant,
  Nullable,
  OneOf,
  Optionals,
  StillRight,
  Strict,
  Text,
} from '../../core/schemas.ts';
import { Seen } from '../../core/seen.ts';

const Time = Type.String({
  description: "ISO 8601. Without an offset, it is read in the event's time zone.",
});

const required = {
  ceremony: OneOf(CEREMONIES),
  title_en: Text,
  starts_at: Time,
  venue: Text,
  host_name_1: Text,
  host_phone: Text,
};

const optional = {
  theme: Nullable(OneOf(THEME_NAMES)),
  title_bn: Nullable(Text),
  ends_at: Nullable(Time),
  time_zone: Nullable(Type.String({ description: "`null` follows the wedding's." })),
  venue_bn: Nullable(Text),
  address: Nullable(Text),
  address_bn: Nullable(Text),
  map_url: Nullable(Text),
  dress_code: Nullable(Text),
  information: Nullable(Text),
  rsvp_deadline: Nullable(
    Type.String({ description: 'A time, or a date, which lasts to the end of that day.' }),
  ),
  capacity: Nullable(Type.Integer({ minimum: 1, maximum: LIMITS.capacity })),
  invitation_messages: ByLocaleAndType(Text),
  open_rsvp: Type.Boolean(),
  host_name_2: Nullable(Text),
};

export const NewEvent = Strict({ ...required, ...Optionals(optional) });
export type NewEvent = Static<typeof NewEvent>;

export const EventChanges = Strict({
  ...Optionals({ ...required, ...optional }),
  seen: Seen({ ...required, ...optional }),
  still_right: StillRight,
});
export type EventChanges = Static<typeof EventChanges>;

export const Event = Strict({
  id: Id,
  slug: Text,
  ...required,
  ...optional,
  earlier_texts: EarlierTexts,
  public_url: Text,
  called_off_at: Nullable(Instant),
  needs_hosts: Type.Boolean({ description: 'It holds a host placeholder, so cannot be sent.' }),
  is_sample: Type.Boolean(),
});
export type Event = Static<typeof Event>;

export const EventDeletion = Strict({
  confirm_title: Type.Optional(Type.String({ description: 'Needed when the event has guests.' })),
});

export const ChangeOptions = Strict({
  keep_waiting_mail: Type.Optional(
    Type.Boolean({
      description: 'A new time or venue stops waiting mail, which holds the old. This lets it go.',
    }),
  ),
  is_correction: Type.Optional(
    Type.Boolean({
      description:
        'The venue is only spelt otherwise, so nobody is to be told. Ignored with a new time.',
    }),
  ),
  withdraw_card: Type.Optional(
    Type.String({
      ...Id,
      description: 'The published card, to take it from guests with this edit.',
    }),
  ),
});
export type ChangeOptions = Static<typeof ChangeOptions>;
